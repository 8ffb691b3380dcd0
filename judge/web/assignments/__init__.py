"""The pages on which an assignment is set and read, and the editor of any set's problems."""
