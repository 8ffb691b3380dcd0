"""The pages on which an assignment is set and read."""
