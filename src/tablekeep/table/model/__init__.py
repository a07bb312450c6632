"""Immutable types that a table stores, and pure functions on them. No I/O."""
