"""What a game fills in, and the few things that every part uses."""
