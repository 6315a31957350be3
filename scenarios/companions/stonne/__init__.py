"""The companion to the Stonne 1940 campaign game."""
