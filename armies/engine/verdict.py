"""What the engine says of a force. Every page, route and printout shows this one object."""

import zlib
from dataclasses import dataclass, field
from typing import Any

from .resolve import ResolvedForce


@dataclass(frozen=True, slots=True)
class Problem:
    """A sentence for the player, pointing at the platoon, slot or units that it is about.

    Where `missing` things are lacking, `wanted` holds the slugs that would do. Where a limit is
    passed by `excess`, `about` is the selector or option that it limits.
    """

    code: str
    message: str
    source: str
    platoon: int | None = None
    units: tuple[str, ...] = ()
    slot: str | None = None
    rulings: tuple[str, ...] = ()
    wanted: tuple[str, ...] = ()
    missing: int = 0
    excess: int = 0
    about: str = ""

    @property
    def key(self) -> str:
        """Tells this problem from the others of its verdict."""
        return f"{zlib.crc32(repr((str(self.code), self.platoon, self.message)).encode()):08x}"

    def as_json(self) -> dict[str, Any]:
        return {
            "code": str(self.code),
            "message": self.message,
            "source": self.source,
            "platoon": self.platoon,
            "units": list(self.units),
            "slot": self.slot,
            "rulings": list(self.rulings),
        }


@dataclass(frozen=True, slots=True)
class Verdict:
    points: int
    allowance: int
    order_dice: int
    attrition: int
    problems: tuple[Problem, ...]
    waived: tuple[Problem, ...]
    hints: tuple[Problem, ...]
    house_rules: tuple[str, ...]
    muster: ResolvedForce = field(compare=False, repr=False)

    @property
    def resolved(self) -> ResolvedForce:
        """`muster` is its released name."""
        return self.muster

    @property
    def legal(self) -> bool:
        return not self.problems

    @property
    def points_left(self) -> int:
        return self.allowance - self.points

    @property
    def stamp(self) -> str:
        """An opponent is never shown a plain 'Legal' for a force with house rules."""
        word = "Legal" if self.legal else "Not legal"
        return f"{word}, with house rules" if self.house_rules else word

    def as_json(self) -> dict[str, Any]:
        return {
            "legal": self.legal,
            "points": self.points,
            "allowance": self.allowance,
            "order_dice": self.order_dice,
            "attrition": self.attrition,
            "units": [
                {"id": id, "points": unit.points, "attrition": unit.attrition}
                for id, unit in self.resolved.units.items()
            ],
            "problems": [problem.as_json() for problem in self.problems],
            "waived": [problem.as_json() for problem in self.waived],
            "hints": [hint.as_json() for hint in self.hints],
            "house_rules": bool(self.house_rules),
            "house_rule_notes": list(self.house_rules),
        }
