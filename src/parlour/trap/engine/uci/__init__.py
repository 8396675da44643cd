"""The Universal Chess Interface, from both ends: our engine speaks it, and matches drive others by it."""
