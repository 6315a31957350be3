"""All that the players may see. Pages and the API are built from this alone."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from armies.engine import words
from armies.engine.document.fields import Fields
from armies.engine.verdict import Problem

from . import figures
from .combat import Combat
from .reading import name_key, read_combat
from .results import Bands, Odds, Result, minus


@dataclass
class Chit:
    """On the map. It has no `face` until revealed. One that is `owed` couldn't be drawn."""

    number: int
    colour: str
    side: str
    hex: str
    units: list[str]
    point: str
    eliminated: list[str]
    owed: bool = False
    face: str | None = None

    @property
    def survivors(self) -> list[str]:
        return [name for name in self.units if name not in self.eliminated]

    @property
    def place(self) -> str:
        return words.listed(self.units) + (f" in {self.hex}" if self.hex else "")

    @property
    def meaning(self) -> str | None:
        return None if self.face is None else hits(*figures.HITS[self.face])

    def covering(self, side: str, name: str) -> list[str]:
        """That unit as this chit spells it, if it lies on it."""
        units = self.survivors if side == self.side else []
        return [unit for unit in units if name_key(unit) == name_key(name)]


@dataclass
class Fight:
    """A combat with its dice. It keeps the bands that it was settled by."""

    combat: Combat
    dice: dict[str, int]
    rolled: list[str]
    bands: Bands | None
    superiority: list[str] = field(default_factory=list)
    settled: bool = False

    @property
    def results(self) -> list[Result]:
        """A first shot that eliminates the point unit stops the combat."""
        results = []
        for shot in self.combat.shots:
            roll = shot.roll
            played, rolled = roll in self.superiority, roll in self.rolled
            results.append(Result(shot, self.dice[roll], self.bands, played, rolled))
            if roll == "first_shot" and results[-1].category == figures.ELIMINATED:
                break
        return results

    @property
    def stopped(self) -> bool:
        return len(self.results) < len(self.dice)

    @property
    def unread(self) -> list[int]:
        """The margins that wait for the player's bands."""
        return sorted({result.margin for result in self.results if result.category is None})

    @property
    def colours(self) -> list[str]:
        categories = [result.category or 1 for result in self.results]
        return [figures.CHIT_OF[category] for category in categories if category > 1]


@dataclass(frozen=True)
class Box:
    """One colour's chits, counted without looking at any."""

    colour: str
    pool: int
    face_down: int
    spent: list[str]

    @property
    def exhausted(self) -> bool:
        return not self.pool and not self.spent

    @property
    def mix(self) -> list[str]:
        return list(Counter(figures.MIX[self.colour]).elements())


@dataclass
class Table:
    bands: Bands | None = None
    fight: Fight | None = None
    chits: list[Chit] = field(default_factory=list)
    spent: dict[str, list[str]] = field(default_factory=lambda: {c: [] for c in figures.MIX})
    numbered: int = 0

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Table":
        fight = data["fight"]
        if fight:
            combat = read_combat(Fields(), fight["combat"])
            fight = Fight(**fight | {"combat": combat, "bands": _bands(fight["bands"])})
        chits = [Chit(**chit) for chit in data["chits"]]
        return cls(_bands(data["bands"]), fight, chits, data["spent"], data["numbered"])

    @property
    def open_fight(self) -> Fight | None:
        return self.fight if self.fight and not self.fight.settled else None

    def odds(self, data: Any) -> list[Odds]:
        read = Fields()
        combat = read_combat(read, data, named=False)
        read.finish()
        return [Odds(shot, self.bands) for shot in combat.shots]

    def box(self, colour: str) -> Box:
        down = sum(c.colour == colour and not c.face and not c.owed for c in self.chits)
        spent = self.spent[colour]
        return Box(colour, sum(figures.MIX[colour].values()) - down - len(spent), down, spent)

    @property
    def boxes(self) -> list[Box]:
        return [self.box(colour) for colour in figures.MIX]

    @property
    def problems(self) -> list[Problem]:
        problems = [all_face_down(box.colour) for box in self.boxes if box.exhausted]
        if self.open_fight and (margins := self.open_fight.unread):
            problems.insert(0, bands_needed(margins))
        return problems


def bands_needed(margins: list[int]) -> Problem:
    unread = words.listed(map(minus, margins), "or")
    message = (
        f"The examples of play give no category for a margin of {unread}. "
        "Enter your rulebook’s bands. The dice are kept."
    )
    return Problem("bands-needed", message, figures.SOURCE)


def all_face_down(colour: str) -> Problem:
    message = f"Every {colour} chit is still face down, so none can be drawn until one is revealed."
    return Problem("all-face-down", message, figures.SOURCE)


def hits(losses: int, retreats: int) -> str:
    parts = [words.counted(losses, "step loss", "step losses")] if losses else []
    parts += [words.counted(retreats, "retreat")] if retreats else []
    return words.listed(parts) or "nothing"


def _bands(data: dict[str, int] | None) -> Bands | None:
    return Bands(**data) if data else None
