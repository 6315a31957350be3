"""What every game for two sides shares: players' links, the action log, and live pages."""
