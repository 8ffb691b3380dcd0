"""Who has solved what, and who is stuck on which case."""
