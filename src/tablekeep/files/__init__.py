"""Loads and saves characters, encounters and packs, and discovers the installed games."""
