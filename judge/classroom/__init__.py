"""From a course's export to its marks."""
