"""Pages that are single HTML files and load nothing."""
