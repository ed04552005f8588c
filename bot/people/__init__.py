"""Who plays: opening tables, taking and leaving seats, agreeing, and moderating."""
