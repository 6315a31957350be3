"""Which of the catalogue's units, options, selectors and sides a player's words may mean."""
