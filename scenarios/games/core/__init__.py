"""The Paris game in plain Python: the checks on a pair of forces, the marks, and the score."""
