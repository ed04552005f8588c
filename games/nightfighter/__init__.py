"""Nightfighter: one side hunts bombers that only the umpire can see (1.2, 1.2.1, 1.2.2)."""
