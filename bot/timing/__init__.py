"""Time at a table: limits, clocks, people's own hours, pauses and what falls due."""
