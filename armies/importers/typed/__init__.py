"""Reads a list as a player types it, a unit a line. Rivoli's own text is such a list."""
