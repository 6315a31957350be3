"""What a dice table is made of."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import groupby

from armies.engine import words
from armies.engine.translation import Translated, gettext as _

FACES = range(1, 7)
NO, YES = "no", "yes"


@dataclass(frozen=True)
class AidChoice:
    """`term` is what a sum calls its modifier. It `settles` an outcome if it needs no roll."""

    text_fields = "name term"

    slug: str
    name: Translated[str] = Translated()
    modifier: int = 0
    term: str = ""
    settles: str = ""

    @property
    def signed(self) -> str:
        return words.signed(self.modifier) if self.modifier else ""


@dataclass(frozen=True, slots=True)
class Question:
    """Has exactly one answer. With `each`, it counts the things that get a die each."""

    text_fields = "name each"

    slug: str
    name: str
    choices: Mapping[str, AidChoice]
    default: str
    each: str = ""

    @property
    def is_tick(self) -> bool:
        return set(self.choices) == {NO, YES}


@dataclass(frozen=True, slots=True)
class FollowUp:
    """A further die, with what each of its faces gives."""

    text_fields = "name faces"

    slug: str
    name: str
    faces: tuple[str, ...]

    @property
    def key(self) -> str:
        """'1–2 left, 3–4 right, 5–6 back', or '1" to 6"' where every face differs."""
        if len(set(self.faces)) == len(FACES):
            return _("{first} to {last}", first=self.faces[0], last=self.faces[-1])
        runs = [list(run) for _, run in groupby(FACES, self.gives)]
        return ", ".join(f"{words.span(r[0], r[-1])} {self.gives(r[0]).lower()}" for r in runs)

    def gives(self, face: int) -> str:
        return self.faces[face - 1]


@dataclass(frozen=True, slots=True)
class Outcome:
    """Given by the `totals` listed, or by `low` to `high`. With neither, no roll gives it."""

    text_fields = "name short text"

    slug: str
    name: str
    short: str
    text: str
    low: int | None = None
    high: int | None = None
    totals: tuple[int, ...] = ()
    only: Mapping[str, str] = field(default_factory=dict)
    then: tuple[FollowUp, ...] = ()

    @property
    def band(self) -> str:
        """Its totals as the table prints them, or nothing."""
        if self.totals:
            return ", ".join(map(str, self.totals))
        if self.low is None:
            return "" if self.high is None else _("{high} or less", high=self.high)
        return words.span(self.low, self.high)

    def covers(self, total: int) -> bool:
        if self.low is None and self.high is None:
            return total in self.totals
        return (self.low is None or self.low <= total) and (self.high is None or total <= self.high)


@dataclass(frozen=True, slots=True)
class Aid:
    """`rules` are the special rules that call for this table, its own first."""

    text_fields = "name summary source oddities"

    slug: str
    name: str
    summary: str
    source: str
    rules: tuple[str, ...]
    questions: Mapping[str, Question] = field(hash=False)
    outcomes: Mapping[str, Outcome] = field(hash=False)
    oddities: tuple[str, ...] = ()
    natural_one: str = ""
