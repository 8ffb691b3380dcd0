"""Reports show what was decided, and decide nothing."""
