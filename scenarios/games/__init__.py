"""A game of one of the scenarios, from choosing the forces to the result."""
