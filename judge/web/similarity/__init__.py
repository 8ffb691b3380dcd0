"""The report on submissions that share much code."""
