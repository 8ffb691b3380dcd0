"""The problems of the catalogue, and each course's own."""
