"""Terminal input and output, and the serialisers for `--json`."""
