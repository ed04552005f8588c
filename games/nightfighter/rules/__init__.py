"""The rules as steps, a module for each part of the book."""
