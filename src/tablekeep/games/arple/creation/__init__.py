"""The character builder and the random character generator."""
