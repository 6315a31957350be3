"""Two stacks, and the rolls that they make against each other."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from armies.engine import words
from armies.engine.translation import Message, Text, gettext_lazy as _

from . import figures, labels
from .sides import GERMAN, enemy

TARGET_IN = {
    "village": _("target in village"),
    "woods": _("target in woods"),
    "town": _("target in town"),
}
AGAINST_A_TANK = {
    "red": _("{unit}: red factor against a tank"),
    "white": _("{unit}: white factor against a tank"),
}
IN_A_TOWN = {"battalion": _("{unit}: battalion in a town"), "tank": _("{unit}: tank in a town")}


@dataclass(frozen=True)
class CombatUnit:
    """`colour` is that of its combat factor."""

    name: str
    factor: int
    quality: int | None = None
    kind: str = "other"
    colour: str = "plain"
    isolated: bool = False


@dataclass(frozen=True)
class Stack:
    """`terrain` is that of its own hex. `modifier` is the player's, for the stack's own fire."""

    units: list[CombatUnit]
    point: int
    terrain: list[str]
    hex: str
    modifier: int

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Stack":
        return replace(cls(**data), units=[CombatUnit(**unit) for unit in data["units"]])

    @property
    def point_unit(self) -> CombatUnit:
        return self.units[self.point]


@dataclass(frozen=True)
class Term:
    """A combat factor or a modifier."""

    name: Text
    value: int


@dataclass(frozen=True)
class Shot:
    """One roll of a combat, before its die. `kind` is the `roll`, or "reaction"."""

    roll: str
    kind: str
    side: str
    terms: list[Term]
    target: Stack

    @property
    def name(self) -> Message:
        return labels.shot_name(self.kind, self.side)

    @property
    def total(self) -> int:
        return sum(term.value for term in self.terms)

    @property
    def quality(self) -> int:
        return self.target.point_unit.quality or 0

    @property
    def is_against_germans(self) -> bool:
        return self.side != GERMAN

    @property
    def units_hit(self) -> list[CombatUnit]:
        return [self.target.point_unit] if self.roll == "first_shot" else self.target.units


@dataclass(frozen=True)
class Combat:
    """`side` attacks. In `reaction` fire at a crossing, nobody fires back."""

    side: str
    attacker: Stack
    defender: Stack
    meuse: bool
    night: bool
    reaction: bool
    no_first_shot: bool

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Combat":
        attacker, defender = Stack.from_json(data["attacker"]), Stack.from_json(data["defender"])
        return replace(cls(**data), attacker=attacker, defender=defender)

    @property
    def shots(self) -> list[Shot]:
        attack = self._shot("attack", self.side, self.attacker, self.attacker.units)
        if self.reaction:
            return [attack]
        side, defenders = enemy(self.side), self.defender.units
        shots = [attack, self._shot("reply", side, self.defender, defenders)]
        guns = [unit for unit in defenders if unit.kind == "anti-tank"]
        if guns and self.attacker.point_unit.kind == "tank" and not self.no_first_shot:
            shots.insert(0, self._shot("first_shot", side, self.defender, guns[:1]))
        return shots

    @property
    def rolls(self) -> list[str]:
        return [shot.roll for shot in self.shots]

    def _shot(self, roll: str, side: str, stack: Stack, firing: list[CombatUnit]) -> Shot:
        target = self.defender if roll == "attack" else self.attacker
        terms = [Term(unit.name, unit.factor) for unit in firing]
        for unit in firing:
            terms += _unit_modifiers(unit, stack, target)
        terms += self._stack_modifiers(stack, target)
        return Shot(roll, "reaction" if self.reaction else roll, side, terms, target)

    def _stack_modifiers(self, stack: Stack, target: Stack) -> Iterator[Term]:
        for terrain in target.terrain:
            yield Term(TARGET_IN[terrain], figures.TERRAIN[terrain])
        if self.meuse:
            yield Term(_("across the Meuse"), figures.ACROSS_THE_MEUSE)
        if self.night:
            yield Term(_("night"), figures.NIGHT)
        if self.reaction:
            yield Term(_("reaction fire at a crossing"), figures.REACTION_AT_A_CROSSING)
        if stack.modifier:
            yield Term(_("your own modifier"), stack.modifier)


def _unit_modifiers(unit: CombatUnit, stack: Stack, target: Stack) -> Iterator[Term]:
    if target.point_unit.kind == "tank" and unit.colour in AGAINST_A_TANK:
        name = AGAINST_A_TANK[unit.colour].format(unit=unit.name)
        yield Term(name, figures.AGAINST_A_TANK[unit.colour])
    if "town" in stack.terrain and unit.kind in IN_A_TOWN:
        yield Term(IN_A_TOWN[unit.kind].format(unit=unit.name), figures.IN_A_TOWN)
    if unit.isolated:
        yield Term(_("{unit}: isolated", unit=unit.name), figures.ISOLATED)


def name_key(name: str) -> str:
    """'17 GRCA' and '17grca' are one unit."""
    return "".join(words.folded(name).split())
