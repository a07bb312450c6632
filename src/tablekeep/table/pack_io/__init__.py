"""Converts between a table and packs: pictures, adventures, renaming, exports and the library."""
