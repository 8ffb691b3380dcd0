"""Contests: their scoreboards, teams and clarifications."""
