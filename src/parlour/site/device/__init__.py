"""What runs in a browser's worker in place of a server."""
