"""Renders character sheets as HTML: for print and as a standalone page."""
