"""Reads a Canvas or Moodle sheet, and fills a copy of it with the marks."""
