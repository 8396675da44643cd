"""Making the pages' sounds."""
