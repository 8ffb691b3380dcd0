"""Runs a prepared solution inside a box."""
