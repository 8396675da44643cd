"""Running the compiled kernel: as machine code, or as WebAssembly in a browser."""
