"""Generates adventures from a seed."""
