"""The ways of running a prepared submission on cases, one for each interface."""
