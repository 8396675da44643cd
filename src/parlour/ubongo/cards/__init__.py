"""The cards: every possible task, how hard each is, and decks dealt from them."""
