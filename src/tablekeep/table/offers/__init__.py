"""Offers common to all games. Their handlers take and return the `World`."""
