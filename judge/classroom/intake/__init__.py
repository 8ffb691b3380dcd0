"""Reads who handed in what, and when, from a folder or an archive."""
