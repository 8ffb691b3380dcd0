"""Searches for inputs that break solutions, shrinks them, and tests the tests."""
