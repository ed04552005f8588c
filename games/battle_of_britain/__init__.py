"""The Battle of Britain card game: raids and interceptions, until one deck runs out (1)."""
