"""Trained models: predict, save and load."""
