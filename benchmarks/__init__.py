"""One script a headline figure. Run one with `uv run --group bench python -m benchmarks.NAME`."""
