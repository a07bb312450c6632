"""A scene's events at a table: their choices, checks and outcomes, and their editor."""
