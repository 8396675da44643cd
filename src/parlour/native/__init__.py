"""What compiled code shares: Numba's settings, LLVM intrinsics, the shipped bitcode and its cache."""
