"""How a row meets the weights: as numbers, as bytes, or through a kernel."""
