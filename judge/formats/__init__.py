"""Problems in the formats of other judges."""
