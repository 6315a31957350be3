"""The only code that writes a game."""
