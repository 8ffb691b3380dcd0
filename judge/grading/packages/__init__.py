"""Judging with a Kattis package: its terms for submissions, its time limit, its soundness."""
