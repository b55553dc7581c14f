"""Guided lessons: their file format, and the numbers that the trainer fills in."""
