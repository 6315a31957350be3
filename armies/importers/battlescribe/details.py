"""What the selections under a unit say: its quality, its men and its options."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from textwrap import shorten

from ...engine import words
from ...engine.catalogue import Option, UnitType
from ...engine.document import limits
from ..draft import DraftOption
from ..names.options import MEN, OptionNames, unnumbered
from ..names.spelling import word_set, words_of
from ..names.vocabulary import VOCABULARY
from .tree import Selection

SAYS_NOTHING, FIXED_MOUNTS = (word_set(VOCABULARY["rosters"][key]) for key in ("nothing", "mounts"))
LEADERS = word_set("nco officer medic")
# For a unit that the catalogue lacks: this many men are all of it, and fewer are extra.
SMALLEST_SQUAD = 5
# The men whose weapons are options of their own, as `nco-smg` is.
ROLES = word_set("nco loader")
ARMED_WITH = re.compile(r"\b(?:(?:armed |equipped )?with|for\b|w/)|[(:]", re.I)
# 'Replace the rifle with an SMG' and 'SMG instead of a rifle' are about the SMG.
GIVEN_UP = re.compile(
    r"(?i)\b(replace|swap|exchange)\b.*?\b(with|for)\b|\b(instead of|in place of|requires)\b.*"
)


def is_man(name: str) -> bool:
    """'Regular NCO' and 'Men with SMG' are men; 'NCO SMG' is his weapon."""
    return not MEN.isdisjoint(words_of(ARMED_WITH.split(name)[0])[-1:])


class UnitDetails:
    def __init__(self, names: OptionNames, unit_type: UnitType | None, unit: Selection) -> None:
        self.names, self.unit_type = names, unit_type
        self.qualities, self.men = Counter[str](), Counter[str]()
        self.options: dict[str, DraftOption] = {}
        self.offered = names.offered(unit_type) if unit_type else {}
        # Those that cost nothing in the file, and may be the weapon that it has anyway.
        self.unpaid = Counter[str]()
        self.unrecognised = [each for child in unit.children for each in self._read(child, 1)]

    def sizes(self) -> list[tuple[int | None, int]]:
        """The men that it may have in all, or on top of its fewest, likeliest first."""
        unit_type, men = self.unit_type, self.men
        others = men.total() - men["leader"]
        if unit_type and unit_type.min_men == unit_type.max_men:
            return [(unit_type.min_men or None, 0)]
        fewest = unit_type.min_men if unit_type else 0
        # A man who is listed for his weapon may be one of those listed before.
        counts = dict.fromkeys((others, others - men["carrying"], men["plain"]))
        in_all = [(min(men["leader"], 1) + n, 0) for n in counts]
        as_extra = [(fewest + n, 0) if unit_type else (None, n) for n in counts]
        if men["leader"]:
            return [*in_all]
        # An officer is never among the men who are listed with him.
        are_enough = others >= (fewest or SMALLEST_SQUAD) and fewest != 1
        return [*in_all, as_extra[0]] if are_enough else [*as_extra]

    def paid_for(self) -> list[DraftOption]:
        left = (
            replace(each, count=each.count - self.unpaid[s]) for s, each in self.options.items()
        )
        return [each for each in left if each.count > 0]

    def _read(
        self, selection: Selection, number: int, role: str = "", outer: Option | None = None
    ) -> Iterator[Selection]:
        """Yields what is not understood. `number`, `role` and `outer` are its parent's."""
        # The weapon inside may say 1 where the outer selection says 3.
        number = number if selection.number == 1 else selection.number
        if not selection.quality and any(child.is_quality for child in selection.children):
            # With a quality of its own, as an Intelligence Officer has, it is no mere detail.
            if not (man := self.names.within(selection.name, self.offered)) or not man.takes:
                yield selection
                return
            self.options[man.slug] = DraftOption(selection.name, number, man.slug)
            self.men["armed"] += number
            return
        text = GIVEN_UP.sub("", selection.plain_name)
        written = frozenset(words_of(text))
        role = min(written & ROLES, default=role)
        option = self._option(selection, text, role, outer)
        if option and option is not outer:
            earlier = self.options.get(option.slug, DraftOption(selection.name, 0))
            count = 1 if option.per_man else earlier.count + number
            self.options[option.slug] = DraftOption(earlier.text, count, option.slug)
            if option.cost and not selection.total and self._is_standard(text, role, outer):
                self.unpaid[option.slug] += number
        # 'Veteran Engineer' is a man too.
        are_men = is_man(selection.name) or bool(selection.quality and not selection.is_quality)
        if are_men and self.unit_type and self.names.is_rule(selection.name, self.unit_type):
            are_men = False
        # An LMG's loader is one of the men who are listed beside it.
        if are_men and (selection.quality or not outer):
            armed = "plain" if not option else "armed" if option.replaces else "carrying"
            self.men["leader" if written & LEADERS else armed] += number
            weapon = "".join(ARMED_WITH.split(text, maxsplit=1)[1:])
            if not (option or selection.children or self._is_standard(weapon, role, outer)):
                yield Selection(weapon.strip(" ()"), number=number)
        if selection.quality:
            self.qualities[selection.quality] += number
        known = len(self.options)
        inside = [
            e for c in selection.children for e in self._read(c, number, role, option or outer)
        ]
        is_understood = bool(option or are_men or selection.quality)
        if not (is_understood or selection.cost):
            is_understood = len(self.options) > known or self._is_standard(text, role, outer)
        yield from inside if is_understood else [selection]

    def _option(
        self, selection: Selection, text: str, role: str, outer: Option | None
    ) -> Option | None:
        if not text or "option" in words_of(text):
            return None
        names, unit_type = self.names, self.unit_type
        held = f"{role} {text}" if role else text
        weapons = names.weapons_in(text)
        option = names.within(held, self.offered)
        if option and selection.total:
            alike = (self.offered[slug] for slug in names.named_among(option.name, self.offered))
            price = selection.total / selection.number
            option = next((each for each in (option, *alike) if each.cost == price), option)
        # An option often holds its own weapon, which is not a second one.
        if outer and (
            (option and option.name == unnumbered(outer.name)) or outer.weapon in weapons
        ):
            return outer
        if option or (not selection.total and self._is_standard(text, role, outer)):
            return option
        if unit_type and not unit_type.is_foot and FIXED_MOUNTS.isdisjoint(words_of(text)):
            arming = [each for each in unit_type.options.values() if each.weapon in weapons]
            if len(arming) == 1:
                return arming[0]
        # The platoon may grant it. If not, the verdict says so.
        if selection.total:
            return names.within(held, names.every)
        return names.every.get(names.named(text) or "")

    def _is_standard(self, text: str, role: str, outer: Option | None) -> bool:
        """Whether it only spells out what the unit has anyway."""
        weapons, unit_type = self.names.weapons_in(text), self.unit_type
        if SAYS_NOTHING.issuperset(words_of(text)):
            return True
        if unit_type is None:
            return bool(weapons)
        usual = {armament.weapon for armament in unit_type.weapons}
        if outer or role == "loader":
            usual |= {option.loader_weapon for option in unit_type.options.values()}
        is_armed_so = any(w in usual or self.names.is_standard(w, unit_type) for w in weapons)
        # '250/11' is part of a name of the 250/10's, and another vehicle.
        return is_armed_so or (
            not re.search(r"\d", text) and self.names.is_standard(text, unit_type)
        )


def described(selection: Selection) -> str:
    """'2× Demolition charge (+20)'."""
    count = f"{selection.number}× " if selection.number > 1 else ""
    inside = dict.fromkeys(c.name for c in selection.below() if c.name != selection.name)
    contents = f": {shorten(', '.join(inside), limits.NAME, placeholder='…')}" if inside else ""
    price = f" ({words.signed(round(selection.total))})" if selection.total else ""
    return f"{count}{selection.name}{contents}{price}"
