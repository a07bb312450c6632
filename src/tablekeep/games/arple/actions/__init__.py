"""Offers, their handlers and their forecasts."""
