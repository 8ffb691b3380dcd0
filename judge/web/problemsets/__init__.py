"""What assignments and contests have in common: their tasks, times and teams."""
