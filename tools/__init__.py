"""Scripts that make or check what the project ships."""
