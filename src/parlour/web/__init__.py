"""The server: routes, the WebSocket, pages and their translations."""
