"""The compiled code: the one update loop and what it calls, on plain arrays."""
