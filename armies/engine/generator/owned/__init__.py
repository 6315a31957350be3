"""Completing a force from the miniatures that the player owns."""
