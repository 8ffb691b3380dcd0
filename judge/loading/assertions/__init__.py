"""A test and the solution that it calls, each inside a box of its own."""
