"""The released address of these names."""

from .multiplayer import SEATS, SPECTATOR, Seat, Seating

__all__ = ["SEATS", "SPECTATOR", "Seat", "Seating"]
