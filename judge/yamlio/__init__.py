"""Reading and editing YAML, with the file, line and path of every value."""
