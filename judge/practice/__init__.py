"""Interview practice: the loop that judges each save, progress, and measured complexity."""
