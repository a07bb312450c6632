"""What the party sees and remembers of a map. `knowledge` imports numpy only for sight."""
