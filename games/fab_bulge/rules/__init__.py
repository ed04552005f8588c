"""The steps of play, which alone change the state."""
