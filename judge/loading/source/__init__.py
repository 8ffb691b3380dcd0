"""Reads untrusted source inside a box, and runs none of it."""
