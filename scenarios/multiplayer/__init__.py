"""Things that two sides share: a host owns one, and a secret link gives each player a seat."""

from .links import SEATS, SPECTATOR, Seat, Seating

__all__ = ["SEATS", "SPECTATOR", "Seat", "Seating"]
