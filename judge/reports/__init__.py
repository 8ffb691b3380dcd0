"""Everything that shows results to people and programs. No report decides anything."""
