"""Reads what a player enters, and names the field at fault."""

from collections.abc import Collection
from dataclasses import fields
from itertools import pairwise
from typing import Any

from armies.engine import words
from armies.engine.document.errors import quoted
from armies.engine.document.fields import Fields, join
from armies.engine.vocabulary import SIDES

from . import figures
from .combat import COLOURS, KINDS, ROLLS, Combat, Stack, Unit
from .results import Bands

# Bounds on an entry, not rules of the game.
MOST_UNITS = 8
LARGEST = 99
LONGEST_NAME = 40

FLAGS = ("meuse", "night", "reaction", "no_first_shot")


def keys(shape: Any) -> list[str]:
    return [field.name for field in fields(shape)]


def name_key(name: str) -> str:
    """'17 GRCA' and '17grca' are one unit."""
    return "".join(words.folded(name).split())


def read_combat(read: Fields, data: Any, named: bool = True) -> Combat:
    """The odds need no names, so units may be left without. `dice` is read apart."""
    given = read.object(data, "", [*keys(Combat), "dice"], ["side", "attacker", "defender"])
    side = read.slug(given.get("side"), "side", "side", SIDES) or ""
    flags = {key: read.flag(given.get(key), key) for key in FLAGS}
    attacker = _stack(read, given.get("attacker"), "attacker", named, not flags["reaction"])
    defender = _stack(read, given.get("defender"), "defender", named, fired_at=True)
    return Combat(side, attacker, defender, **flags)


def read_dice(read: Fields, data: Any, rolls: Collection[str]) -> dict[str, int]:
    dice = {}
    for roll, given in read.object({} if data is None else data, "dice", ROLLS).items():
        if given is None or roll not in ROLLS:
            continue
        die = Fields().number(given, "")
        if roll not in rolls:
            read.fault(f"dice.{roll}", f"This combat has no {ROLLS[roll].lower()}.")
        elif die is None or die not in figures.FACES:
            read.fault(f"dice.{roll}", "A die shows 1 to 6.")
        else:
            dice[roll] = die
    return dice


def read_bands(data: Any, path: str = "") -> Bands:
    read, names = Fields(), keys(Bands)
    given = read.object(data, path, names, names)
    starts = [read.number(given.get(name), join(path, name), LARGEST) or 0 for name in names]
    read.finish()
    fixed = "In the examples of play a margin of 1 is category 2"
    if starts[0] > 1:
        read.fault(join(path, "category_2"), f"{fixed}, so that category starts at 0 or 1.")
    if starts[1] <= 1:
        read.fault(join(path, "category_3"), f"{fixed}, so category 3 starts at 2 or more.")
    for category, (lower, start) in enumerate(pairwise(starts[1:]), 4):
        if start <= lower:
            message = f"It must start above category {category - 1}, which starts at {lower}."
            read.fault(join(path, f"category_{category}"), message)
    read.finish()
    return Bands(*starts)


def _stack(read: Fields, data: Any, path: str, named: bool, fired_at: bool) -> Stack:
    if data is None:
        return Stack([], 0, [])
    given = read.object(data, path, keys(Stack))
    listed = read.list(given.get("units"), f"{path}.units")
    if not 1 <= len(listed) <= MOST_UNITS:
        read.fault(f"{path}.units", f"Enter from 1 to {MOST_UNITS} units.")
        listed = []
    point = read.number(given.get("point"), f"{path}.point") or 0
    if listed and point >= len(listed):
        read.fault(f"{path}.point", "The point unit must be one of the stack’s units.")
    units: list[Unit] = []
    for index, entry in enumerate(listed):
        where = f"{path}.units[{index}]"
        unit = _unit(read, entry, where, "" if named else f"Unit {index + 1}")
        if unit.name and name_key(unit.name) in (name_key(other.name) for other in units):
            read.fault(f"{where}.name", f"{quoted(unit.name)} is in this stack twice.")
        if fired_at and index == point and isinstance(entry, dict) and entry.get("quality") is None:
            read.fault(f"{where}.quality", "The point unit needs its quality.")
        units.append(unit)
    return Stack(
        units,
        point,
        _terrain(read, given.get("terrain"), f"{path}.terrain"),
        read.text(given.get("hex"), f"{path}.hex", LONGEST_NAME).strip(),
        _signed(read, given.get("modifier"), f"{path}.modifier"),
    )


def _unit(read: Fields, data: Any, path: str, stand_in: str) -> Unit:
    given = read.object(data, path, keys(Unit))
    faults = len(read.faults)
    name = read.text(given.get("name"), f"{path}.name", LONGEST_NAME).strip() or stand_in
    if not name and len(read.faults) == faults:
        read.fault(f"{path}.name", "Name the unit, so that its chit can be found again.")
    if given.get("factor") is None:
        read.fault(f"{path}.factor", "Enter its combat factor, even if that is 0.")
    return Unit(
        name,
        read.number(given.get("factor"), f"{path}.factor", LARGEST) or 0,
        read.number(given.get("quality"), f"{path}.quality", LARGEST),
        read.slug(given.get("kind"), f"{path}.kind", "kind", KINDS) or KINDS[0],
        read.slug(given.get("colour"), f"{path}.colour", "colour", COLOURS) or COLOURS[0],
        read.flag(given.get("isolated"), f"{path}.isolated"),
    )


def _terrain(read: Fields, data: Any, path: str) -> list[str]:
    given = {read.slug(each, path, "terrain", figures.TERRAIN) for each in read.list(data, path)}
    if {"village", "town"} <= given:
        read.fault(path, "A hex is a village or a town, not both.")
    return [terrain for terrain in figures.TERRAIN if terrain in given]


def _signed(read: Fields, given: Any, path: str) -> int:
    if isinstance(given, str) and given.strip().startswith(("-", "−", "–")):
        return -(read.number(given.strip()[1:], path, LARGEST) or 0)
    if isinstance(given, int | float) and given < 0:
        return -(read.number(-given, path, LARGEST) or 0)
    return read.number(given, path, LARGEST) or 0
