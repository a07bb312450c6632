"""Read-only reports over a table's log and dice."""
