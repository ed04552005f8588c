"""The steps of the game, by chapter of the book."""
