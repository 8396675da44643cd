"""The app with no server: building it, and under `device`, the Python that runs in its browser."""
