"""Submissions, their queue, and the pages on which a problem is solved."""
