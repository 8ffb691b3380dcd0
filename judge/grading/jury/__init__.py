"""A Kattis package's own programs. They are as untrusted as a solution, and run only in boxes."""
