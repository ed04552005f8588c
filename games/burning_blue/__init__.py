"""The Burning Blue: Fighter Command against raids that are plotted in advance."""
