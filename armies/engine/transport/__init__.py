"""Who rides in what: the rules (`loads`), their checks, and finding or giving up seats."""

from .loads import Load, carried, is_waiting, role, seats_taken, why_no_room, why_not_carried

__all__ = ["Load", "carried", "is_waiting", "role", "seats_taken", "why_no_room", "why_not_carried"]
