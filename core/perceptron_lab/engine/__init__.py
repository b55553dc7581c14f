"""What drives a rule: orders, kept weights, stopping and the trace."""
