"""Two stacks, and the rolls that they make against each other."""

from collections.abc import Iterator
from dataclasses import dataclass

from armies.engine.vocabulary import SIDES

from . import figures

KINDS = ("other", "battalion", "tank", "anti-tank")
COLOURS = ("plain", *figures.AGAINST_A_TANK)
ROLLS = {"first_shot": "Anti-tank first shot", "attack": "Attack", "reply": "Reply"}


@dataclass(frozen=True)
class Unit:
    name: str
    factor: int
    quality: int | None = None
    kind: str = "other"
    colour: str = "plain"
    isolated: bool = False


@dataclass(frozen=True)
class Stack:
    """`terrain` is that of its own hex. `modifier` is the player's, for the stack's own fire."""

    units: list[Unit]
    point: int
    terrain: list[str]
    hex: str = ""
    modifier: int = 0

    @property
    def point_unit(self) -> Unit:
        return self.units[self.point]


@dataclass(frozen=True)
class Term:
    name: str
    value: int


@dataclass(frozen=True)
class Shot:
    """One roll of a combat, before its die. A chit from it would lie on `targets`."""

    roll: str
    name: str
    side: str
    terms: list[Term]
    target: Stack
    targets: list[Unit]

    @property
    def total(self) -> int:
        return sum(term.value for term in self.terms)

    @property
    def quality(self) -> int:
        return self.target.point_unit.quality or 0


@dataclass(frozen=True)
class Combat:
    """`side` attacks. In `reaction` fire at a crossing, nobody fires back."""

    side: str
    attacker: Stack
    defender: Stack
    meuse: bool = False
    night: bool = False
    reaction: bool = False
    no_first_shot: bool = False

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

    def _shot(self, roll: str, side: str, stack: Stack, firing: list[Unit]) -> Shot:
        target = self.defender if roll == "attack" else self.attacker
        name = "Reaction fire" if self.reaction else ROLLS[roll]
        terms = [Term(unit.name, unit.factor) for unit in firing]
        for unit in firing:
            terms += _of_a_unit(unit, stack, target)
        terms += self._of_the_ground(stack, target)
        targets = [target.point_unit] if roll == "first_shot" else target.units
        return Shot(roll, name, side, terms, target, targets)

    def _of_the_ground(self, stack: Stack, target: Stack) -> Iterator[Term]:
        for terrain in target.terrain:
            yield Term(f"target in {terrain}", figures.TERRAIN[terrain])
        if self.meuse:
            yield Term("across the Meuse", figures.ACROSS_THE_MEUSE)
        if self.night:
            yield Term("night", figures.NIGHT)
        if self.reaction:
            yield Term("reaction fire at a crossing", figures.REACTION_AT_A_CROSSING)
        if stack.modifier:
            yield Term("your own modifier", stack.modifier)


def _of_a_unit(unit: Unit, stack: Stack, target: Stack) -> Iterator[Term]:
    if target.point_unit.kind == "tank" and unit.colour in figures.AGAINST_A_TANK:
        bonus = figures.AGAINST_A_TANK[unit.colour]
        yield Term(f"{unit.name}: {unit.colour} factor against a tank", bonus)
    if "town" in stack.terrain and unit.kind in ("battalion", "tank"):
        yield Term(f"{unit.name}: {unit.kind} in a town", figures.IN_A_TOWN)
    if unit.isolated:
        yield Term(f"{unit.name}: isolated", figures.ISOLATED)


def enemy(side: str) -> str:
    return next(other for other in SIDES if other != side)
