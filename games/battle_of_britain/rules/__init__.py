"""The rules as steps, a module for each chapter of the book."""
