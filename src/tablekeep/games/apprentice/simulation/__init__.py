"""Adapters for the lab."""
