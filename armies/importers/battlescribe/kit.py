"""What the selections under a unit say: its quality, its men and its options."""

import re
from collections import Counter
from dataclasses import dataclass, field
from textwrap import shorten

from ...engine import words
from ...engine.catalogue import Option, UnitType
from ...engine.document import limits
from ..draft import DraftOption
from .lookup import Lookup
from .tree import Selection
from .wording import Terms, in_order, quality_in, terms, without_quality

MEN = frozenset({
    "nco", "soldier", "man", "rifleman", "riflemen", "trooper", "grenadier", "fighter", "partisan",
    "guerrilla", "policeman", "policemen", "loader", "gunner", "assistant", "attendant", "crewman",
    "crewmen",
})  # fmt: skip
# The men whose weapons are options of their own, as `nco-smg` is.
ROLES = terms("NCO, loader")
SMALL_ARMS = {"rifle", "carbine", "pistol", "smg", "assault-rifle", "shotgun"}
FIXED_MOUNTS = terms("coaxial, co-axial, hull")
ARMED_WITH = re.compile(r"\b(?:armed with|with|w/)|[(:]", re.I)


@dataclass(slots=True)
class Kit:
    qualities: Counter[str] = field(default_factory=Counter)
    # Whether a selection pays for the smallest unit, so that the men listed are extra.
    has_base: bool = False
    leaders: int = 0
    men: int = 0
    free_men: int = 0
    options: dict[str, DraftOption] = field(default_factory=dict)
    strangers: list[Selection] = field(default_factory=list)

    def add(self, option: Option, text: str, count: int) -> None:
        if earlier := self.options.get(option.slug):
            text, count = earlier.text, count + earlier.count
        self.options[option.slug] = DraftOption(text, 1 if option.per_man else count, option.slug)


def read_kit(lookup: Lookup, unit_type: UnitType | None, unit: Selection) -> Kit:
    reader = _Reader(lookup, unit_type)
    reader.kit.has_base = unit.cost > 0
    for child in unit.children:
        reader.read(child, _Outer())
    return reader.kit


def is_man(name: str) -> bool:
    """'Regular NCO' and 'Men with SMG' are men; 'NCO SMG' is his weapon."""
    return not MEN.isdisjoint(in_order(ARMED_WITH.split(name)[0])[-1:])


@dataclass(frozen=True, slots=True)
class _Outer:
    """What the selections around this one have said."""

    number: int = 1
    role: Terms = frozenset()
    option: Option | None = None


class _Reader:
    def __init__(self, lookup: Lookup, unit_type: UnitType | None) -> None:
        self.lookup, self.unit_type, self.kit = lookup, unit_type, Kit()

    def read(self, selection: Selection, outer: _Outer) -> bool:
        """Whether it, or anything in it, bears on the unit."""
        # The weapon inside may say 1 where the outer selection says 3.
        number = outer.number if selection.number == 1 else selection.number
        said = terms(selection.name)
        role = said & ROLES or outer.role
        option = self.option(selection, said | role)
        if outer.option and self.repeats(outer.option, option, said):
            option = outer.option
        elif option:
            self.kit.add(option, selection.name, number)
        bears = self.count_men(selection, number, option) or option is not None

        known = len(self.kit.strangers)
        inner = _Outer(number, role, option or outer.option)
        inside = [self.read(child, inner) for child in selection.children]
        if bears or (any(inside) and not selection.cost):
            return True
        if selection.cost or not (said & {"option"} or self.is_standard(said, outer)):
            self.kit.strangers[known:] = [selection]
        return any(inside)

    def option(self, selection: Selection, said: Terms) -> Option | None:
        if "option" in said:
            return None
        if self.unit_type and (own := self.lookup.option(said, self.unit_type.options)):
            return own
        # What comes free is the unit's standard kit, such as a tank's co-axial MMG.
        if not selection.total:
            return None
        if self.unit_type and not self.unit_type.is_foot:
            weapons = self.lookup.weapons(said)
            arming = [
                option for option in self.unit_type.options.values() if option.weapon in weapons
            ]
            if len(arming) == 1 and said.isdisjoint(FIXED_MOUNTS):
                return arming[0]
        # The platoon may grant it. If not, the verdict says so.
        return self.lookup.option(said, self.lookup.rulebook.options)

    def repeats(self, outer: Option, option: Option | None, said: Terms) -> bool:
        """An option often holds its own weapon, which is not a second one."""
        same = option is not None and option.slug == outer.slug
        return same or outer.weapon in self.lookup.weapons(said)

    def count_men(self, selection: Selection, number: int, option: Option | None) -> bool:
        """Whether the selection gives a quality or men."""
        kit, quality, man = self.kit, quality_in(selection.name), is_man(selection.name)
        if quality:
            kit.qualities[quality] += number
        if option and not (man and (quality or selection.total != option.cost * number)):
            return bool(quality)
        if quality and self.is_base(selection, number):
            kit.has_base = kit.has_base or selection.cost > 0
        elif not (man or quality):
            return False
        elif "nco" in terms(selection.name):
            kit.leaders += number
        elif selection.total:
            kit.men += number
        else:
            kit.free_men += number
        return True

    def is_base(self, selection: Selection, number: int) -> bool:
        """'Regular', and 'Regular Medic' too, which costs what the whole unit does."""
        if not terms(without_quality(selection.name)):
            return True
        if self.unit_type is None or ARMED_WITH.search(selection.name.replace("(", "")):
            return False
        return (
            self.unit_type.is_vehicle
            or selection.cost >= min(self.unit_type.cost.values()) * number
        )

    def is_standard(self, said: Terms, outer: _Outer) -> bool:
        """A free selection that only spells out what the unit has anyway."""
        weapons, unit_type = self.lookup.weapons(said), self.unit_type
        if unit_type is None:
            return bool(weapons)
        usual = {armament.weapon for armament in unit_type.weapons}
        if outer.option or "loader" in outer.role:
            usual |= {option.loader_weapon for option in unit_type.options.values()}
        if unit_type.kind != "squad":
            usual |= SMALL_ARMS
        return bool(weapons & usual) or self.lookup.is_rule_of(unit_type, said)


def described(selection: Selection) -> str:
    """'2× Demolition charge (+20)'."""
    count = f"{selection.number}× " if selection.number > 1 else ""
    inside = dict.fromkeys(c.name for c in selection.below() if c.name != selection.name)
    contents = f": {shorten(', '.join(inside), limits.NAME, placeholder='…')}" if inside else ""
    price = f" ({words.signed(round(selection.total))})" if selection.total else ""
    return f"{count}{selection.name}{contents}{price}"
