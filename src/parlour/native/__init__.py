"""What compiled code shares: the compiler's settings and cache, and single machine instructions."""
