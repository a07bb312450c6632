"""Authored adventures: their file models and cross-reference checks."""
