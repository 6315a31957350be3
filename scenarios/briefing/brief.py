"""One view model for the scenario's page, the API and the game pack."""

from dataclasses import dataclass

from armies.engine.catalogue import Ruling
from armies.engine.origins import SHIPPED

from ..maps import Layout
from ..objectives import Objective, Reminder

Paragraphs = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class PlatoonBrief:
    """`changes` are what the scenario does to the selector, a sentence each."""

    selector: str
    name: str
    count: str
    changes: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class GivenBrief:
    name: str
    note: str


@dataclass(frozen=True, slots=True)
class SideBrief:
    """`allowance` is what the side may spend in a game of `points`, the scenario's default."""

    side: str
    role: str
    bonus: int
    points: int
    allowance: int
    platoons: tuple[PlatoonBrief, ...]
    conditions: tuple[str, ...]
    given: tuple[GivenBrief, ...]
    name: str = ""


@dataclass(frozen=True, slots=True)
class RuleBrief:
    """A rule that no source describes has no paragraphs."""

    slug: str
    name: str
    paragraphs: Paragraphs
    book: str


@dataclass(frozen=True, slots=True)
class RuleGroup:
    slug: str
    name: str
    rules: tuple[RuleBrief, ...]


@dataclass(frozen=True, slots=True)
class Brief:
    """`conditions` bind both sides' forces.

    `rulings` are on the scenario itself, and `unit_rulings` on the units that its sides can take.
    """

    slug: str
    number: int
    name: str
    date: str
    place: str
    summary: str
    source: str
    account: Paragraphs
    sides: tuple[SideBrief, ...]
    conditions: tuple[str, ...]
    setup: Paragraphs
    layout: Layout
    first_turn: Paragraphs
    aims: Paragraphs
    turns: int
    victory: Paragraphs
    objectives: tuple[Objective, ...]
    reminders: tuple[Reminder, ...]
    special_rules: tuple[RuleGroup, ...]
    rulings: tuple[Ruling, ...]
    unit_rulings: tuple[Ruling, ...]
    origin: str = SHIPPED
