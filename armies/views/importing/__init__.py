"""Importing a list: upload or paste, preview, correct, save."""
