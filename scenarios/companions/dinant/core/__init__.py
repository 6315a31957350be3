"""The rules of a combat and its chits, in plain Python."""
