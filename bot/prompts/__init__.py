"""A decision as a message with controls, for any game: its draft, its wording and its presses."""
