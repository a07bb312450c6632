"""The character file: its schema, reader, writer and validation."""
