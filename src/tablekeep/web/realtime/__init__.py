"""The WebSocket side of the server: connections, table sessions and request handlers."""
