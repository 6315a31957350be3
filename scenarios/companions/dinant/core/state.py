"""All that the players may see. Pages and the API are built from this alone.

A battle stores the fields of these classes, so `from_json` must read what each release wrote.
"""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from armies.engine import words
from armies.engine.translation import Message, Text, gettext_lazy as _

from . import figures, labels
from .combat import Combat, name_key
from .results import Bands, Result
from .sides import enemy


class BattleProblem(NamedTuple):
    code: str
    message: Message
    unit: str = ""


@dataclass(frozen=True)
class EliminatedUnit:
    side: str
    name: str

    def is_called(self, side: str, name: str) -> bool:
        return side == self.side and name_key(name) == name_key(self.name)


@dataclass
class Chit:
    """On the map. It has no `face` until revealed. One that is `owed` couldn't be drawn."""

    number: int
    colour: str
    side: str
    hex: str
    units: list[str]
    point: str
    eliminated: list[str] = field(default_factory=list)
    owed: bool = False
    face: str | None = None

    @property
    def survivors(self) -> list[str]:
        return [name for name in self.units if name not in self.eliminated]

    @property
    def place(self) -> Text:
        return labels.place(self.survivors or self.units, self.hex)

    @property
    def meaning(self) -> Text | None:
        return None if self.face is None else labels.hits(*figures.HITS[self.face])

    def survivor(self, side: str, name: str) -> str | None:
        """That unit as this chit spells it, if the chit lies on it."""
        units = self.survivors if side == self.side else []
        return next((unit for unit in units if name_key(unit) == name_key(name)), None)


@dataclass
class Fight:
    """A combat with its dice. It keeps the bands that it was settled by."""

    combat: Combat
    dice: dict[str, int]
    rolled: list[str]
    bands: Bands | None
    superiority: list[str] = field(default_factory=list)
    settled: bool = False

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Fight":
        bands = data["bands"] and Bands(**data["bands"])
        return replace(cls(**data), combat=Combat.from_json(data["combat"]), bands=bands)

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
    def eliminated(self) -> list[EliminatedUnit]:
        shots = [result.shot for result in self.results if result.category == figures.ELIMINATED]
        return [EliminatedUnit(enemy(shot.side), shot.target.point_unit.name) for shot in shots]

    @property
    def bands_needed(self) -> Message | None:
        """The request for the player's bands, if any margin waits for them."""
        margins = sorted({result.margin for result in self.results if result.category is None})
        if not margins:
            return None
        return _(
            "The examples of play give no category for a margin of {margins}. "
            "Enter your rulebook’s bands. The dice are kept.",
            margins=words.listed_lazy(map(labels.number, margins), "or"),
        )


@dataclass(frozen=True)
class ChitBox:
    """One colour's chits, counted without looking at any."""

    colour: str
    pool: int
    face_down: int
    spent: list[str]

    @property
    def exhausted(self) -> bool:
        return not self.pool and not self.spent

    @property
    def all_faces(self) -> list[str]:
        return list(Counter(figures.POOLS[self.colour]).elements())


@dataclass
class BattleState:
    bands: Bands | None = None
    fight: Fight | None = None
    chits: list[Chit] = field(default_factory=list)
    spent: dict[str, list[str]] = field(default_factory=lambda: {c: [] for c in figures.POOLS})
    last_chit_number: int = 0
    eliminated: list[EliminatedUnit] = field(default_factory=list)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "BattleState":
        bands = data["bands"] and Bands(**data["bands"])
        fight = data["fight"] and Fight.from_json(data["fight"])
        chits = [Chit(**chit) for chit in data["chits"]]
        if "eliminated" in data:
            eliminated = [EliminatedUnit(**unit) for unit in data["eliminated"]]
        else:
            # Up to release 1.1.0, only the chits on the map said who was eliminated.
            named = (EliminatedUnit(chit.side, name) for chit in chits for name in chit.eliminated)
            eliminated = list(dict.fromkeys(named))
        return replace(cls(**data), bands=bands, fight=fight, chits=chits, eliminated=eliminated)

    @property
    def open_fight(self) -> Fight | None:
        return self.fight if self.fight and not self.fight.settled else None

    @property
    def results_with_a_chit(self) -> list[Result]:
        """Those of the last combat that leave a unit for their chit to lie on."""
        if not self.fight:
            return []
        gone = self.eliminated + self.fight.eliminated
        return [
            result
            for result in self.fight.results
            if result.category in figures.CHIT_COLOURS
            and not all(
                any(each.is_called(enemy(result.shot.side), unit.name) for each in gone)
                for unit in result.shot.units_hit
            )
        ]

    def is_eliminated(self, side: str, name: str) -> bool:
        return any(unit.is_called(side, name) for unit in self.eliminated)

    @property
    def boxes(self) -> list[ChitBox]:
        return [self.box(colour) for colour in figures.POOLS]

    def box(self, colour: str) -> ChitBox:
        down = sum(c.colour == colour and not c.face and not c.owed for c in self.chits)
        spent = self.spent[colour]
        return ChitBox(colour, sum(figures.POOLS[colour].values()) - down - len(spent), down, spent)

    @property
    def problems(self) -> list[BattleProblem]:
        empty = [box.colour for box in self.boxes if box.exhausted]
        problems = [BattleProblem("all-face-down", all_face_down(colour)) for colour in empty]
        if self.open_fight and (request := self.open_fight.bands_needed):
            problems.insert(0, BattleProblem("bands-needed", request))
        return problems


def all_face_down(colour: str) -> Message:
    return _(
        "Every {colour} chit is still face down, so none can be drawn until one is revealed.",
        colour=labels.COLOUR_WORDS[colour],
    )
