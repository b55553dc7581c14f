"""Readers for data files. Each gives a `Table`, which `guess` turns into a `Dataset`."""
