"""The catalogue's routes. They read the frozen rulebook, so they show what the engine uses."""
