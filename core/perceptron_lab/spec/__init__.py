"""What a request may say: its options, their defaults and conflicts, and errors."""
