"""Who may buy what: selectors, and the terms under which a side picks its force."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from .catalogue import Option, UnitType
from .vocabulary import RuleKind


@dataclass(frozen=True, slots=True)
class Rule:
    """A sentence of the book, and what it does to the units that it matches."""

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

    def matches(self, unit_type: UnitType) -> bool:
        """A rule that names no units and no kinds matches everything."""
        if unit_type.slug in self.except_units or (
            self.armies and unit_type.army not in self.armies
        ):
            return False
        if self.units or self.kinds:
            return unit_type.slug in self.units or unit_type.kind in self.kinds
        return True


@dataclass(frozen=True, slots=True)
class Slot:
    """A line of a selector. `core_min` of its units come from `core`; `caps` limit single units."""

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

    def counted(self, count: int) -> str:
        """'1 lieutenant', '4 squads', '1 Red Cross medic'."""
        name = self.name.lower() if self.name[1:].islower() else self.name
        return f"{count} {name.removesuffix('s') if count == 1 else name}"


@dataclass(frozen=True, slots=True)
class Selector:
    slug: str
    name: str
    side: str
    source: str
    slots: tuple[Slot, ...]
    rules: tuple[Rule, ...] = ()
    aliases: tuple[str, ...] = ()
    community: bool = False
    note: str = ""
    rulings: tuple[str, ...] = ()

    @property
    def noun(self) -> str:
        """The army books name a selector for a year and a place, which is no name for a platoon."""
        return f"{self.name} platoon" if self.name[:1].isdigit() else self.name


@dataclass(frozen=True, slots=True)
class PlatoonTerms:
    """How many platoons of a selector a side fields, and what its scenario changes in them."""

    selector: str
    min: int
    max: int | None
    slots: tuple[Slot, ...] = ()
    rules: tuple[Rule, ...] = ()
    rulings: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Given:
    """Figures that come free with the scenario, outside all limits."""

    name: str
    count: int = 1
    unit: str = ""
    men: int | None = None
    order_dice: int = 0
    attrition: int = 0
    note: str = ""
    special_rules: tuple[str, ...] = ()
    rulings: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Terms:
    """One side of a scenario, or of free play (`scenario` is None)."""

    scenario: str | None
    side: str
    name: str
    source: str
    default_points: int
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
