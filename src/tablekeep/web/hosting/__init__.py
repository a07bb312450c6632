"""Who can reach the server: its listener, network adapters, tunnel and rate limit."""
