"""Offers, with their handlers and forecasts."""
