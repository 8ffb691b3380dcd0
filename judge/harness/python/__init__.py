"""The hosts that compile, inspect, run and test Python inside a box."""
