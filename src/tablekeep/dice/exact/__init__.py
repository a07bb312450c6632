"""Exact distributions of expressions, computed with integer weights."""
