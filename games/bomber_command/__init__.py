"""Bomber Command: the night raids of 1943 to 1945."""
