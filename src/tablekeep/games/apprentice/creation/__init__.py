"""Character creation: the builder and random characters."""
