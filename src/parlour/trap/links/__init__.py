"""Trap by link: the whole game travels in an address, and no server keeps it."""
