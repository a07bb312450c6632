"""View models of a table for one viewer."""
