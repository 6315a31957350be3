"""A game in plain Python: checking the pair of forces, marking what happens, and the score."""
