"""The checkers, each of which turns one answer into one `CheckResult`."""
