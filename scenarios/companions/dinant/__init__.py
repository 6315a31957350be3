"""Dinant 1940: combat with secret damage chits."""
