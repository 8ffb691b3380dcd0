"""Interview practice: staged attempts, progress, debugging and measured complexity."""
