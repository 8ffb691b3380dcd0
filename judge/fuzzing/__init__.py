"""Searches for inputs that break solutions, and shrinks them."""
