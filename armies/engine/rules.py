"""Who may buy what: selectors, and the terms under which a side picks its force."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import cast

from . import words
from .catalogue import Option, UnitType
from .grammar import in_english
from .origins import SHIPPED, Cited
from .preferences import Preferences
from .translation import Message, Text, Translated, gettext_lazy as _, ngettext_lazy
from .vocabulary import RuleKind

_PLATOON = _("{name} platoon").stored_as("selector.platoon")
_PLATOONS = ngettext_lazy("{number} {name} platoon", "{number} {name} platoons").stored_as(
    "selector.platoons"
)
_NAMED = ngettext_lazy("{number} {name}", "{number} {name}s").stored_as("selector.named")
_SLOT_NOUN = ngettext_lazy("{name:singular}", "{name:plural}").stored_as("slot.noun")
_NUMBERS = {
    1: _("one").stored_as("number.1"),
    2: _("two").stored_as("number.2"),
    3: _("three").stored_as("number.3"),
    4: _("four").stored_as("number.4"),
}


@dataclass(frozen=True, slots=True)
class Rule(Cited):
    """A sentence of the book, and what it does to the units that it matches.

    The model's help texts say what each field means. A general rule that is not `in_army_books`
    holds in an army book's selector only if it names that in `selectors`.
    """

    text_fields = "text source"

    kind: RuleKind
    text: str
    source: str
    rulings: tuple[str, ...] = ()
    units: frozenset[str] = frozenset()
    kinds: frozenset[str] = frozenset()
    armies: frozenset[str] = frozenset()
    except_units: frozenset[str] = frozenset()
    settings: frozenset[str] = frozenset()
    qualities: tuple[str, ...] = ()
    count: int | None = None
    vehicles: frozenset[str] = frozenset()
    option: Option | None = None
    special_rule: str = ""
    origin: str = SHIPPED
    selectors: frozenset[str] = frozenset()
    in_army_books: bool = False
    min: int | None = None
    options: tuple[str, ...] = ()
    cost: Mapping[str, int] = field(default_factory=dict, hash=False)
    extra_man: Mapping[str, int] = field(default_factory=dict, hash=False)
    needs_count: int | None = None
    needs_units: frozenset[str] = frozenset()
    is_copy: bool = False
    choices: tuple[str, ...] = ()
    if_chosen: str = ""
    max: int | None = None

    def holds_in(self, selector: "Selector") -> bool:
        """Of a general rule."""
        if self.selectors:
            return selector.slug in self.selectors
        return self.in_army_books or not selector.army

    def matches(self, unit_type: UnitType) -> bool:
        """A rule that names no units and no kinds matches everything."""
        if unit_type.slug in self.except_units or (
            self.armies and unit_type.army not in self.armies
        ):
            return False
        if self.units or self.kinds:
            return unit_type.slug in self.units or unit_type.kind in self.kinds
        return True

    def is_used_by(self, unit_type: UnitType, quality: str, options: Mapping[str, int]) -> bool:
        """Whether such a unit counts towards the rule's limit on an option or a quality."""
        if self.options:
            has = any(options.get(slug, 0) > (self.max or 0) for slug in self.options)
        else:
            has = self.option.slug in options if self.option else quality in self.qualities
        return has and self.matches(unit_type)


@dataclass(frozen=True, slots=True)
class Slot(Cited):
    """A line of a selector. `core_min` of its units come from `core`; `caps` limit single units."""

    text_fields = "name source core_name"

    slug: str
    name: str
    min: int
    max: int | None
    units: tuple[str, ...]
    source: str
    caps: Mapping[str, int] = field(default_factory=dict)
    core: frozenset[str] = frozenset()
    core_min: int = 0
    core_name: str = ""
    rulings: tuple[str, ...] = ()
    origin: str = SHIPPED

    def noun(self, count: int) -> str:
        return str(self.noun_lazy(count))

    def noun_lazy(self, count: int) -> Message:
        """The catalogue's name as it follows a number: 'squad', 'squads', 'Red Cross medic'."""
        return _SLOT_NOUN.format(count=count, name=self.name)

    def counted(self, count: int) -> str:
        return f"{count} {self.noun(count)}"


@dataclass(frozen=True)
class Selector(Cited):
    """One with an `army` is from that army's book."""

    text_fields = "name source note"

    slug: str
    name: str
    side: str
    source: Translated[str] = Translated()
    slots: tuple[Slot, ...]  # type: ignore[misc]
    rules: tuple[Rule, ...] = ()
    aliases: tuple[str, ...] = ()
    community: bool = False
    note: str = ""
    rulings: tuple[str, ...] = ()
    origin: str = SHIPPED
    army: str = ""

    @cached_property
    def units(self) -> frozenset[str]:
        """All that its slots have."""
        return frozenset(slug for slot in self.slots for slug in slot.units)

    @property
    def source_lazy(self) -> Text:
        return cast(Text, vars(self)["source"])

    @property
    def noun(self) -> str:
        return str(self.noun_lazy)

    @property
    def noun_lazy(self) -> Text:
        """The army books name a selector for a year and a place, which is no name for a platoon."""
        return _PLATOON.format(name=self.name) if self._is_a_place else self.name

    @property
    def _is_a_place(self) -> bool:
        name = in_english(self.name)
        return name[:1].isdigit() and not name.lower().endswith("platoon")

    @property
    def a_noun(self) -> Message:
        return words.a_lazy(self.noun_lazy, starts_with=self.name)

    def counted(self, count: int) -> Message:
        """'two 1944 Normandy platoons', where a figure would run into the name."""
        phrase = _PLATOONS if self._is_a_place else _NAMED
        return phrase.format(count=count, number=_NUMBERS.get(count, count), name=self.name)


def units_of(selectors: Iterable[Selector]) -> frozenset[str]:
    return frozenset[str]().union(*(selector.units for selector in selectors))


@dataclass(frozen=True, slots=True)
class PlatoonTerms:
    """How many platoons of a selector a side takes, and what its scenario changes in them.

    An army book's selector is allowed in free play even if the terms have not `listed` it.
    """

    selector: str
    min: int
    max: int | None
    slots: tuple[Slot, ...] = ()
    rules: tuple[Rule, ...] = ()
    rulings: tuple[str, ...] = ()
    listed: bool = True


@dataclass(frozen=True, slots=True)
class Given:
    """Figures that come free with the scenario, outside all limits."""

    text_fields = "name note"

    name: str
    count: int = 1
    unit: str = ""
    men: int | None = None
    order_dice: int = 0
    attrition: int = 0
    note: str = ""
    special_rules: tuple[str, ...] = ()
    rulings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Terms(Cited):
    """One side of a scenario, or of free play (`scenario` is None)."""

    text_fields = "name source"

    scenario: str | None
    side: str
    name: Translated[str] = Translated()
    source: Translated[str] = Translated()
    default_points: int  # type: ignore[misc]
    bonus: int = 0
    setting: str = ""
    platoons: Mapping[str, PlatoonTerms] = field(default_factory=dict)
    rules: tuple[Rule, ...] = ()
    emplacements: Mapping[str, int | None] = field(default_factory=dict)
    min_emplacements: int = 0
    emplacement_rulings: tuple[str, ...] = ()
    given: tuple[Given, ...] = ()
    special_rules: tuple[str, ...] = ()
    rulings: tuple[str, ...] = ()
    # The scenario's, or 0 for free play.
    number: int = 0
    aliases: tuple[str, ...] = ()
    origin: str = SHIPPED
    # The special rules for the scenario's table. They are for printing, and decide no verdict.
    terrain_rules: tuple[str, ...] = ()
    # For what is proposed in every style, and for the historical style on top of that.
    preferences: Preferences = field(default_factory=Preferences)
    historical: Preferences | None = None

    @cached_property
    def usual_platoons(self) -> Mapping[str, PlatoonTerms]:
        """Those that are proposed unasked."""
        return {slug: each for slug, each in self.platoons.items() if each.listed} or self.platoons

    @property
    def source_lazy(self) -> Text:
        return cast(Text, vars(self)["source"])
