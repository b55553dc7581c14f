"""Separability, margins and the certificates that prove them."""
