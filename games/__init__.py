"""Pure rules: no Discord, database, clock or image."""
