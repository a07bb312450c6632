"""The lab's adapters and the automatic combat policy."""
