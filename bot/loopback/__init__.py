"""A stand-in for Discord on loopback, for running the real process in benchmarks and tests."""
