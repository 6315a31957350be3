"""From a die to a category, and the odds of each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from armies.engine import words
from armies.engine.translation import Message, Text, gettext_lazy as _

from . import figures, labels
from .combat import Combat, Shot

CATEGORY_2_TOO_HIGH = _(
    "In the examples of play a margin of 1 is category 2, so that category starts at 0 or 1."
)
CATEGORY_3_TOO_LOW = _(
    "In the examples of play a margin of 1 is category 2, so category 3 starts at 2 or more."
)


@dataclass(frozen=True)
class Bands:
    """The player's own figures: the lowest margin of each category above the first."""

    category_2: int
    category_3: int
    category_4: int
    category_5: int

    @property
    def starts(self) -> tuple[int, ...]:
        return self.category_2, self.category_3, self.category_4, self.category_5

    @property
    def spans(self) -> dict[int, Text]:
        ends: list[int | None] = [*(start - 1 for start in self.starts[1:]), None]
        first = _("below {margin}", margin=self.category_2)
        return dict(enumerate([first, *map(words.span_lazy, self.starts, ends)], 1))

    def contradictions(self) -> Iterator[tuple[str, Message]]:
        """Each field that goes against the examples of play, or the category before it."""
        if self.category_2 > 1:
            yield "category_2", CATEGORY_2_TOO_HIGH
        if self.category_3 <= 1:
            yield "category_3", CATEGORY_3_TOO_LOW
        too_low = _("It must start above category {category}, which starts at {margin}.")
        for below, (lower, start) in enumerate(pairwise(self.starts[1:]), 3):
            if start <= lower:
                yield f"category_{below + 1}", too_low.format(category=below, margin=lower)


def category_of(margin: int, bands: Bands | None) -> int | None:
    """With no bands, only what the examples fix."""
    if bands:
        return 1 + sum(margin >= start for start in bands.starts)
    return 1 if margin < 0 else 2 if margin == 1 else None


@dataclass(frozen=True)
class Result:
    """Its `category` is None while it waits for the player's bands."""

    shot: Shot
    die: int
    bands: Bands | None
    superiority: bool = False
    rolled: bool = False

    @property
    def value(self) -> int:
        return self.die + self.shot.total

    @property
    def margin(self) -> int:
        return self.value - self.shot.quality

    @property
    def category(self) -> int | None:
        return self._steps()[-1][0]

    @property
    def outcome(self) -> Message:
        return labels.CATEGORY_NAMES[self.category]

    @property
    def sum(self) -> Message:
        terms = " ".join(
            f"{'−' if term.value < 0 else '+'} {abs(term.value)} ({term.name})"
            for term in self.shot.terms
        )
        value = labels.number(self.value)
        return _("{die} (die) {terms} = {value}", die=self.die, terms=terms, value=value)

    @property
    def explanation(self) -> str:
        """How the value becomes a category."""
        margin = _(
            "{value} against {unit}’s quality of {quality} is a margin of {margin}.",
            value=labels.number(self.value),
            unit=self.shot.target.point_unit.name,
            quality=self.shot.quality,
            margin=labels.number(self.margin),
        )
        steps = (why.format(category=category, die=self.die) for category, why in self._steps())
        return " ".join(map(str, [margin, *steps]))

    def _steps(self) -> Sequence[tuple[int | None, Message]]:
        """The margin's category and then each shift, with the reason for it."""
        category = category_of(self.margin, self.bands)
        if category is None:
            return [(None, _("Enter your rulebook’s bands to read it."))]
        if category_of(self.margin, None):
            steps = [(category, _("That is category {category}."))]
        else:
            steps = [(category, _("That is category {category}, by your bands."))]
        natural = figures.NATURAL_SHIFT.get(self.die, 0)
        for shift, why in [
            (natural, _("The natural {die} makes it category {category}.")),
            (-self.superiority, _("Tactical Superiority makes it category {category}.")),
        ]:
            if shift and category + shift in figures.CATEGORIES:
                category += shift
                steps.append((category, why))
        return steps


@dataclass(frozen=True)
class Chance:
    category: int | None
    outcome: Message
    faces: list[int]

    @property
    def percent(self) -> int:
        return round(100 * len(self.faces) / len(figures.FACES))


@dataclass(frozen=True)
class ShotOdds:
    shot: Shot
    chances: list[Chance]


def odds(combat: Combat, bands: Bands | None) -> Iterator[ShotOdds]:
    """Each has every category, and then any faces that need the player's bands."""
    for shot in combat.shots:
        faces: dict[int | None, list[int]] = {category: [] for category in figures.CATEGORIES}
        for face in figures.FACES:
            faces.setdefault(Result(shot, face, bands).category, []).append(face)
        yield ShotOdds(shot, [Chance(c, labels.CATEGORY_NAMES[c], faces[c]) for c in faces])
