"""The formats in which problems are written. `catalogue` finds and loads a problem."""
