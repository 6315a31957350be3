"""What a reader makes of a file, before anything in it is matched against the catalogue.

A reader says only what the file says. Whatever it leaves as None is inferred later, and reported.
It need not hold to the document's limits either: long names and huge numbers are dealt with later.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class DraftOption:
    """An option as written ('NCO SMG'), with its `slug` if the reader already knows it."""

    text: str
    count: int = 1
    slug: str | None = None


@dataclass(frozen=True, slots=True)
class Correction:
    """What the player says that a line is. None leaves that to the list.

    `unit` is a catalogue slug or `unlisted`. It makes a unit of a line that was skipped.
    `options` replace all of the line's.
    """

    unit: str | None = None
    copies: int | None = None
    quality: str | None = None
    men: int | None = None
    options: Mapping[str, int] | None = None
    left_out: bool = False


@dataclass(frozen=True, slots=True)
class DraftUnit:
    """One line of a list, which is `copies` units.

    `line` counts from 1, and is None in a format without lines. `source` is what the preview shows.
    `name` is the unit's name as written. It is matched unless the reader gives a `slug`, which may
    be `unlisted`, or the slugs that it is `among`. Options without a slug are matched against
    those of the unit that it becomes.
    `men` is all its men, and `extra_men` those above the unit type's minimum.
    `file_price` is only compared with ours (or kept, if unlisted); `house_price` replaces ours.
    Each is for one unit, but with `price_for_all` the file's is most likely for the whole line.
    `kit_price` is what the file puts beside its options, which its price may or may not include.
    `rides_in` is another unit's `id`; `vehicle` is its ride as written, which may not be listed.
    A `verbatim` unit is from Rivoli's own export, so is never second-guessed; what that names as
    `standard` ('quality', 'men') is left absent while it equals the default.
    A unit `from_tool` has no typos, and is never another side's unit of the same name.
    `remarks` say what the reader did not understand, and mark the line to check. What it `assumed`
    does so too, unless the list's price bears it out.
    `readings` are the other ways to read the line, likeliest first, for its price to choose among.
    `attrition` and `waived` are its house rules, as in a document.
    """

    line: int | None
    source: str
    name: str
    slug: str | None = None
    among: tuple[str, ...] = ()
    custom_name: str = ""
    notes: str = ""
    quality: str | None = None
    men: int | None = None
    extra_men: int = 0
    options: tuple[DraftOption, ...] = ()
    copies: int = 1
    file_price: int | None = None
    house_price: int | None = None
    price_for_all: bool = False
    kit_price: int = 0
    id: str = ""
    rides_in: str = ""
    vehicle: "DraftUnit | None" = None
    verbatim: bool = False
    from_tool: bool = False
    standard: frozenset[str] = frozenset()
    remarks: tuple[str, ...] = ()
    attrition: int | None = None
    waived: tuple[str, ...] = ()
    assumed: tuple[str, ...] = ()
    readings: tuple["DraftUnit", ...] = ()
    # These are set after reading.
    fingerprint: str = ""
    correction: Correction | None = None


@dataclass(frozen=True, slots=True)
class DraftPlatoon:
    """`selector` is as written: a name, an alias or a slug. Empty, it is inferred."""

    units: tuple[DraftUnit, ...] = ()
    selector: str = ""
    name: str = ""
    notes: str = ""
    file_price: int | None = None
    remarks: tuple[str, ...] = ()
    line: int = 0


@dataclass(frozen=True, slots=True)
class Skipped:
    """A part of the file that is in no way in the force, and why."""

    line: int | None
    source: str
    reason: str
    fingerprint: str = ""


@dataclass(frozen=True, slots=True)
class DraftForce:
    """`format` is for people: 'BattleScribe roster'. Side, scenario and emplacements are slugs.

    `points` is the agreed limit, and `total` what the file says that the force comes to.
    `army` is the one whose catalogue a tool names, and `army_rules` are slugs.
    `remarks` are sentences for the report, about the force as a whole.
    `findings` are the lines of an export that follow from the rest, such as its verdict. Those that
    no longer hold are reported as skipped.
    A `complete` draft is from Rivoli's own export, which may be of a force without units.
    """

    format: str
    platoons: tuple[DraftPlatoon, ...] = ()
    name: str = ""
    notes: str = ""
    side: str | None = None
    army: str = ""
    army_rules: tuple[str, ...] = ()
    scenario: str | None = None
    points: int | None = None
    total: int | None = None
    attacker: bool = False
    setting: str | None = None
    emplacements: Mapping[str, int] = field(default_factory=dict)
    waived: tuple[str, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    findings: tuple[Skipped, ...] = ()
    complete: bool = False
    remarks: tuple[str, ...] = ()

    @property
    def units(self) -> list[DraftUnit]:
        return [unit for platoon in self.platoons for unit in platoon.units]
