"""What can be said about data apart from any one run."""
