"""The HTTP and WebSocket server, and the browser client. Neither contains game rules."""
