"""Grades a class: reads its hand-ins and sheets, marks them, and exports problems for it."""
