"""A table with its questions answered: what each face gives, and the odds."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from armies.engine.translation import gettext as _

from .tables import FACES, Aid, AidChoice, Outcome


@dataclass(frozen=True, slots=True)
class Reading:
    """One face, looked up. `remark` says why, wherever the total alone doesn't."""

    face: int
    total: int
    sum: str
    outcome: Outcome
    remark: str = ""
    off_table: bool = False


@dataclass(frozen=True, slots=True)
class OutcomeOdds:
    """`chance` is for one die; `at_least_once` is for all the attempt's dice."""

    outcome: Outcome
    readings: tuple[Reading, ...]
    chance: Fraction
    at_least_once: Fraction

    @property
    def faces(self) -> list[int]:
        return [reading.face for reading in self.readings]


@dataclass(frozen=True)
class Attempt:
    """`answers` has a choice's slug for each of the aid's questions."""

    aid: Aid
    answers: Mapping[str, str]

    @cached_property
    def choices(self) -> list[AidChoice]:
        return [q.choices[self.answers[slug]] for slug, q in self.aid.questions.items()]

    @property
    def modifier(self) -> int:
        return sum(choice.modifier for choice in self.choices)

    @property
    def settled(self) -> Outcome | None:
        """The outcome, if it needs no roll."""
        return next((self.aid.outcomes[c.settles] for c in self.choices if c.settles), None)

    @property
    def each(self) -> str:
        """What gets a die each, if anything does: 'Animal'."""
        return next((q.each for q in self.aid.questions.values() if q.each), "")

    @property
    def count(self) -> int:
        """Of dice to roll, follow-ups aside."""
        if self.settled:
            return 0
        return next((int(self.answers[q.slug]) for q in self.aid.questions.values() if q.each), 1)

    @cached_property
    def labels(self) -> list[str]:
        """For each of those dice: 'Animal 3', or nothing where there is only one."""
        return [f"{self.each} {n + 1}" if self.count > 1 else "" for n in range(self.count)]

    @cached_property
    def outcomes(self) -> list[Outcome]:
        """The rows of the table that hold for these answers."""
        rows = self.aid.outcomes.values()
        return [row for row in rows if row.band and row.only.items() <= self.answers.items()]

    @cached_property
    def readings(self) -> list[Reading]:
        return [] if self.settled else [self.read(face) for face in FACES]

    @cached_property
    def odds(self) -> list[OutcomeOdds]:
        if self.settled:
            return [OutcomeOdds(self.settled, (), Fraction(1), Fraction(1))]
        return [self._odds_of(outcome) for outcome in self.outcomes]

    def read(self, face: int) -> Reading:
        total = face + self.modifier
        working = self._sum(face, total)
        row = next((row for row in self.outcomes if row.covers(total)), None)
        if row is None:
            top = self.outcomes[-1]
            remark = _(
                "The printed table stops at {high}. Rivoli reads more as {band}.",
                high=top.high,
                band=top.band,
            )
            return Reading(face, total, working, top, remark, off_table=True)
        if face == 1 and self.aid.natural_one not in ("", row.slug):
            failure = self.aid.outcomes[self.aid.natural_one]
            return Reading(face, total, working, failure, _("A natural 1 always fails."))
        return Reading(face, total, working, row)

    def _odds_of(self, outcome: Outcome) -> OutcomeOdds:
        readings = tuple(reading for reading in self.readings if reading.outcome is outcome)
        chance = Fraction(len(readings), len(FACES))
        return OutcomeOdds(outcome, readings, chance, 1 - (1 - chance) ** self.count)

    def _sum(self, face: int, total: int) -> str:
        """'Rolled 4 + 1 (veteran crew) − 2 (barricade or gate) = 3'."""
        terms = [f"{c.signed[0]} {c.signed[1:]} ({c.term})" for c in self.choices if c.modifier]
        equals = [f"= {total}".replace("-", "−")] if terms else []
        return _("Rolled {sum}", sum=" ".join([str(face), *terms, *equals]))
