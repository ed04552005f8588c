"""The steps of play, by chapter of the book."""
