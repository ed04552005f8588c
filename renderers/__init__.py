"""A view becomes an image."""
