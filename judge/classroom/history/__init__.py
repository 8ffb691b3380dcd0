"""The marks of a class from one grading to the next, as the database keeps them."""
