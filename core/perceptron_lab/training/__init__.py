"""The update loop, the choices around it, and the run that drives it."""
