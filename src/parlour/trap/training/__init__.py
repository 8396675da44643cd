"""Making the engine stronger: self-play, fitting the evaluation, and matches that test the result."""
