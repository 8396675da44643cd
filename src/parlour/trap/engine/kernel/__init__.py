"""The search and the evaluation, which Numba compiles, and the memory layout that they share with Python."""
