"""Tables, file readers, generators and built-in examples."""
