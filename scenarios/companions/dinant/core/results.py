"""From a die to a category, and the odds of each."""

from dataclasses import dataclass

from armies.engine import words

from . import figures
from .combat import Shot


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
    def spans(self) -> dict[int, str]:
        ends: list[int | None] = [*(start - 1 for start in self.starts[1:]), None]
        spans = [f"below {self.category_2}", *map(words.span, self.starts, ends)]
        return dict(enumerate(spans, 1))


def band_of(margin: int, bands: Bands | None) -> int | None:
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
        return self._steps[-1][0] if self._steps else None

    @property
    def outcome(self) -> str:
        return outcome_of(self.category)

    @property
    def sum(self) -> str:
        terms = (
            f"{'−' if term.value < 0 else '+'} {abs(term.value)} ({term.name})"
            for term in self.shot.terms
        )
        return f"{self.die} (die) {' '.join(terms)} = {minus(self.value)}"

    @property
    def reading(self) -> str:
        """How the value becomes a category."""
        against = f"{self.shot.target.point_unit.name}’s quality of {self.shot.quality}"
        margin = f"{minus(self.value)} against {against} is a margin of {minus(self.margin)}."
        steps = [sentence for _, sentence in self._steps]
        return " ".join([margin, *(steps or ["Enter your rulebook’s bands to read it."])])

    @property
    def _steps(self) -> list[tuple[int, str]]:
        category = band_of(self.margin, self.bands)
        if category is None:
            return []
        whose = "" if band_of(self.margin, None) else ", by your bands"
        steps = [(category, f"That is category {category}{whose}.")]
        shifts = {
            f"The natural {self.die}": figures.NATURAL.get(self.die, 0),
            "Tactical Superiority": -self.superiority,
        }
        for cause, shift in shifts.items():
            if shift and category + shift in figures.CATEGORIES:
                category += shift
                steps.append((category, f"{cause} makes it category {category}."))
        return steps


@dataclass(frozen=True)
class Chance:
    category: int | None
    faces: list[int]

    @property
    def outcome(self) -> str:
        return outcome_of(self.category)

    @property
    def percent(self) -> int:
        return round(100 * len(self.faces) / len(figures.FACES))


@dataclass(frozen=True)
class Odds:
    shot: Shot
    bands: Bands | None

    @property
    def chances(self) -> list[Chance]:
        """Every category, and then any faces that need the player's bands."""
        read = {face: Result(self.shot, face, self.bands).category for face in figures.FACES}
        rows = [*figures.CATEGORIES, *([None] if None in read.values() else [])]
        return [Chance(row, [face for face in read if read[face] == row]) for row in rows]


def outcome_of(category: int | None) -> str:
    return figures.CATEGORIES[category] if category else "Needs your bands"


def minus(number: int) -> str:
    return words.signed(number).removeprefix("+")
