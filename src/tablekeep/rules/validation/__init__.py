"""Validation of hand-written documents, with a line number for each error."""
