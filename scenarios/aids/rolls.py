"""The dice of an attempt, in the order thrown: each die, then those that follow from it."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, replace

from armies.engine.translation import gettext as _

from .attempt import Attempt, Reading
from .tables import FACES, FollowUp, Outcome

_random = random.SystemRandom()


@dataclass(frozen=True, slots=True)
class FollowUpRoll:
    follow_up: FollowUp
    face: int

    @property
    def result(self) -> str:
        return self.follow_up.gives(self.face)

    @property
    def sentence(self) -> str:
        return _("{name}: rolled {face}", name=self.follow_up.name, face=self.face)


@dataclass(frozen=True, slots=True)
class Throw:
    """`label` is 'Animal 3', or empty where there is one die."""

    label: str
    reading: Reading
    further: tuple[FollowUpRoll, ...] = ()

    @property
    def faces(self) -> list[int]:
        return [self.reading.face, *(further.face for further in self.further)]

    @property
    def pending(self) -> tuple[FollowUp, ...]:
        return self.reading.outcome.then[len(self.further) :]


@dataclass(frozen=True, slots=True)
class NextDie:
    """The die to throw next, and a word for what each of its faces would give."""

    label: str
    faces: tuple[str, ...]

    @property
    def prompt(self) -> str:
        """The Roll button follows it."""
        if self.label:
            return _("{name}: tap its die, or", name=self.label)
        return _("Tap your die, or")


@dataclass(frozen=True, slots=True)
class Roll:
    attempt: Attempt
    throws: tuple[Throw, ...] = ()

    @property
    def dice(self) -> list[int]:
        return [face for throw in self.throws for face in throw.faces]

    @property
    def wanted(self) -> NextDie | None:
        if follow_up := self._pending:
            return NextDie(follow_up.name, follow_up.faces)
        if len(self.throws) < self.attempt.count:
            return NextDie(self._label, tuple(r.outcome.short for r in self.attempt.readings))
        return None

    @property
    def tally(self) -> list[tuple[Outcome, int]]:
        """How often each outcome came up, without those that didn't."""
        if settled := self.attempt.settled:
            return [(settled, 1)]
        rolled = [throw.reading.outcome for throw in self.throws]
        return [(row, rolled.count(row)) for row in self.attempt.outcomes if row in rolled]

    def add(self, faces: Iterable[int]) -> "Roll":
        """Takes as many of them as are wanted."""
        roll = self
        for face in faces:
            if roll.wanted is None:
                break
            roll = replace(roll, throws=roll._with(face))
        return roll

    def finish(self) -> "Roll":
        """Throws every die that is still wanted."""
        return self.add(iter(lambda: _random.choice(FACES), None))

    @property
    def _pending(self) -> FollowUp | None:
        return next(iter(self.throws[-1].pending), None) if self.throws else None

    @property
    def _label(self) -> str:
        return self.attempt.labels[len(self.throws)]

    def _with(self, face: int) -> tuple[Throw, ...]:
        if follow_up := self._pending:
            *earlier, last = self.throws
            return *earlier, replace(last, further=(*last.further, FollowUpRoll(follow_up, face)))
        return *self.throws, Throw(self._label, self.attempt.read(face))
