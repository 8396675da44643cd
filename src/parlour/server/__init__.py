"""The web server. It knows a game only by its manifest."""
