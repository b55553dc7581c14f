"""A run as a standalone NumPy script, with only the code that its options need."""
