"""What the selections under a unit say: its quality, its men and its options."""

import re
from collections import Counter
from dataclasses import dataclass
from textwrap import shorten

from ...engine import words
from ...engine.catalogue import Option, UnitType
from ...engine.document import limits
from ..draft import DraftOption
from .index import ArmyIndex
from .spelling import WordSet, in_order, quality_in, without_quality, word_set
from .tree import Selection

MEN = frozenset({
    "nco", "soldier", "man", "rifleman", "riflemen", "trooper", "grenadier", "fighter", "partisan",
    "guerrilla", "policeman", "policemen", "loader", "gunner", "assistant", "attendant", "crewman",
    "crewmen",
})  # fmt: skip
# The men whose weapons are options of their own, as `nco-smg` is.
ROLES = word_set("NCO, loader")
SMALL_ARMS = {"rifle", "carbine", "pistol", "smg", "assault-rifle", "shotgun"}
FIXED_MOUNTS = word_set("coaxial, co-axial, hull")
ARMED_WITH = re.compile(r"\b(?:armed with|with|w/)|[(:]", re.I)


def is_man(name: str) -> bool:
    """'Regular NCO' and 'Men with SMG' are men; 'NCO SMG' is his weapon."""
    return not MEN.isdisjoint(in_order(ARMED_WITH.split(name)[0])[-1:])


@dataclass(frozen=True, slots=True)
class _Parents:
    """What the selections around this one have said."""

    number: int = 1
    role: WordSet = frozenset()
    option: Option | None = None


class UnitDetails:
    def __init__(self, index: ArmyIndex, unit_type: UnitType | None, unit: Selection) -> None:
        self.index, self.unit_type = index, unit_type
        # Whether a selection pays for the smallest unit, so that the men listed are extra.
        self.has_base = unit.cost > 0
        self.qualities: Counter[str] = Counter()
        self.leaders = self.men = self.free_men = 0
        self.options: dict[str, DraftOption] = {}
        self.unrecognised: list[Selection] = []
        for child in unit.children:
            self.read(child, _Parents())

    def add(self, option: Option, text: str, count: int) -> None:
        if earlier := self.options.get(option.slug):
            text, count = earlier.text, count + earlier.count
        self.options[option.slug] = DraftOption(text, 1 if option.per_man else count, option.slug)

    def read(self, selection: Selection, outer: _Parents) -> bool:
        """Whether it, or anything in it, is relevant to the unit."""
        # The weapon inside may say 1 where the outer selection says 3.
        number = outer.number if selection.number == 1 else selection.number
        written = word_set(selection.name)
        role = written & ROLES or outer.role
        option = self.option(selection, written | role)
        if outer.option and self.repeats(outer.option, option, written):
            option = outer.option
        elif option:
            self.add(option, selection.name, number)
        relevant = self.count_men(selection, number, option) or option is not None

        known = len(self.unrecognised)
        inner = _Parents(number, role, option or outer.option)
        inside = [self.read(child, inner) for child in selection.children]
        if relevant or (any(inside) and not selection.cost):
            return True
        if selection.cost or not (written & {"option"} or self.is_standard(written, outer)):
            self.unrecognised[known:] = [selection]
        return any(inside)

    def option(self, selection: Selection, written: WordSet) -> Option | None:
        if "option" in written:
            return None
        if self.unit_type and (own := self.index.option(written, self.unit_type.options)):
            return own
        # What comes free is the unit's standard kit, such as a tank's co-axial MMG.
        if not selection.total:
            return None
        if self.unit_type and not self.unit_type.is_foot:
            weapons = self.index.weapons(written)
            arming = [each for each in self.unit_type.options.values() if each.weapon in weapons]
            if len(arming) == 1 and written.isdisjoint(FIXED_MOUNTS):
                return arming[0]
        # The platoon may grant it. If not, the verdict says so.
        return self.index.option(written, self.index.rulebook.options)

    def repeats(self, outer: Option, option: Option | None, written: WordSet) -> bool:
        """An option often holds its own weapon, which is not a second one."""
        same = option is not None and option.slug == outer.slug
        return same or outer.weapon in self.index.weapons(written)

    def count_men(self, selection: Selection, number: int, option: Option | None) -> bool:
        """Whether the selection gives a quality or men."""
        quality, man = quality_in(selection.name), is_man(selection.name)
        if quality:
            self.qualities[quality] += number
        if option and not (man and (quality or selection.total != option.cost * number)):
            return bool(quality)
        if quality and self.is_base(selection, number):
            self.has_base = self.has_base or selection.cost > 0
        elif not (man or quality):
            return False
        elif "nco" in word_set(selection.name):
            self.leaders += number
        elif selection.total:
            self.men += number
        else:
            self.free_men += number
        return True

    def is_base(self, selection: Selection, number: int) -> bool:
        """'Regular', and 'Regular Medic' too, which costs what the whole unit does."""
        if not word_set(without_quality(selection.name)):
            return True
        if self.unit_type is None or ARMED_WITH.search(selection.name.replace("(", "")):
            return False
        cheapest = min(self.unit_type.cost.values())
        return self.unit_type.is_vehicle or selection.cost >= cheapest * number

    def is_standard(self, written: WordSet, outer: _Parents) -> bool:
        """A free selection that only spells out what the unit has anyway."""
        weapons, unit_type = self.index.weapons(written), self.unit_type
        if unit_type is None:
            return bool(weapons)
        usual = {armament.weapon for armament in unit_type.weapons}
        if outer.option or "loader" in outer.role:
            usual |= {option.loader_weapon for option in unit_type.options.values()}
        if unit_type.kind != "squad":
            usual |= SMALL_ARMS
        return bool(weapons & usual) or self.index.is_rule_of(unit_type, written)


def described(selection: Selection) -> str:
    """'2× Demolition charge (+20)'."""
    count = f"{selection.number}× " if selection.number > 1 else ""
    inside = dict.fromkeys(c.name for c in selection.below() if c.name != selection.name)
    contents = f": {shorten(', '.join(inside), limits.NAME, placeholder='…')}" if inside else ""
    price = f" ({words.signed(round(selection.total))})" if selection.total else ""
    return f"{count}{selection.name}{contents}{price}"
