"""Catching up and looking back: logs, reports, exports, ratings, and forgetting a person."""
