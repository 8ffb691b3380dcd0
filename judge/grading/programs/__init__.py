"""The kinds of submission that are ready to run: one for each interface."""
