"""Learning Ubongo: the journey, its lessons and its exercises."""
