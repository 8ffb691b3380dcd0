"""Scoreboards, and the ranking of authors by points or by ICPC rules."""
