"""What runs the engine many times, or writes a run down."""
