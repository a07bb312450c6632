"""The keys of a character file, and its reader and writer."""
