"""View models and display text."""
