"""The server: routes, the WebSocket and the pages' shell. No game is known here by name."""
