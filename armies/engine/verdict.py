"""What the engine says of a force. Every page, route and printout shows this one object."""

import zlib
from dataclasses import dataclass, field
from typing import Any, cast

from .resolve import ResolvedForce, ResolvedUnit
from .translation import Text, Translated, gettext
from .verdict_shapes import PROBLEM, VERDICT
from .vocabulary import UNIT_CODES


def short_key(*facts: object) -> str:
    """Eight hex digits for a page to post back."""
    return f"{zlib.crc32(repr(facts).encode()):08x}"


@dataclass(frozen=True)
class Problem:
    """A sentence for the player, pointing at the platoon, slot or units that it is about.

    Where `missing` things are lacking, `wanted` holds the slugs that would do. Where a limit is
    passed by `excess`, `about` is the selector or option that it limits. `rule` numbers the
    rules of one kind, since two of them can find the same fault.
    """

    code: str
    message: Translated[str] = Translated()
    source: Translated[str] = Translated()
    platoon: int | None = None
    units: tuple[str, ...] = ()
    slot: str | None = None
    rulings: tuple[str, ...] = ()
    wanted: tuple[str, ...] = ()
    missing: int = 0
    excess: int = 0
    about: str = ""
    rule: int = 0

    @classmethod
    def of_unit(
        cls,
        code: str,
        unit: ResolvedUnit,
        message: Text,
        source: Text = "",
        rulings: tuple[str, ...] = (),
    ) -> "Problem":
        source = source or unit.unit_type.citation_lazy
        return cls(code, message, source, unit.platoon, (unit.id,), None, rulings)

    @property
    def message_lazy(self) -> Text:
        return cast(Text, vars(self)["message"])

    @property
    def unit(self) -> str | None:
        """The id of the one unit at fault. A limit that several units share has none."""
        return self.units[0] if self.code in UNIT_CODES and self.units and not self.excess else None

    def is_waived_in(self, resolved: ResolvedForce) -> bool:
        own = resolved.units[self.unit].unit.waived if self.unit else ()
        return self.code in resolved.force.waived or self.code in own

    @property
    def key(self) -> str:
        """Tells this problem from the others of its verdict."""
        where = self.platoon, self.slot, self.units, self.about
        return short_key(str(self.code), *where, self.missing, self.excess, self.rule)

    def as_json(self) -> dict[str, Any]:
        return PROBLEM.write(self)


@dataclass(frozen=True)
class Verdict:
    points: int
    allowance: int
    order_dice: int
    attrition: int
    problems: tuple[Problem, ...]
    waived: tuple[Problem, ...]
    hints: tuple[Problem, ...]
    house_rules: Translated[tuple[str, ...]] = Translated()
    muster: ResolvedForce = field(compare=False, repr=False)  # type: ignore[misc]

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
        if not self.house_rules:
            return gettext("Legal") if self.legal else gettext("Not legal")
        if self.legal:
            return gettext("Legal, with house rules")
        return gettext("Not legal, with house rules")

    def as_json(self) -> dict[str, Any]:
        return VERDICT.write(self)
