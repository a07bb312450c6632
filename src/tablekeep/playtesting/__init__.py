"""Playtests: bots play an adventure many times, with the table as their GM."""
