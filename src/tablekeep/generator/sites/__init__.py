"""Generates the map of an adventure's site. `generation.generate_site` is the entry point."""
