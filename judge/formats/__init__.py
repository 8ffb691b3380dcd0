"""The formats in which problems are written. `catalogue` is the way in."""
