"""Containers and shops: finding them, changing them, and converting them to and from files."""
