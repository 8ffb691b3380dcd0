"""What the picture of a case shows, as data for a terminal or a page to draw."""
