"""The built-in games. Each is loaded through its entry point, as a third-party game is."""
