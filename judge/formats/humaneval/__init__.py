"""HumanEval's format: tasks and samples as JSON Lines."""
