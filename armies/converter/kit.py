"""What comes with an entry once it is chosen: its price, weapons and rules, and further choices."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from .entries import Entry
from .files import ConversionError
from .forms import QUALITY, is_men, needs_one
from .lookup import Lookup, characteristics
from .modifiers import Selected
from .names import mount_in, number_in

UPGRADE = re.compile(r"upgrade|replace", re.I)
MAX_WEAPONS = 50
# Where a group's choices cost the same, the usual one has none of these.
RARER_WEAPONS = ("flamethrower", "howitzer", "launcher", "mortar")


class Arm(NamedTuple):
    weapon: str
    mount: str


class Choice(NamedTuple):
    """An entry that may be added, perhaps `instead` of its group's usual one or of a plain man.

    The unit may have some `included` already.
    """

    entry: Entry
    groups: tuple[Entry, ...] = ()
    instead: Entry | None = None
    is_man: bool = False
    included: int = 0


@dataclass
class Kit:
    cost: int = 0
    cost_per_man: int = 0
    arms: list[Arm] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)
    rule_names: list[str] = field(default_factory=list)
    crew: int = 0
    vehicle: dict[str, str] = field(default_factory=dict)
    men: list[Entry] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    # The entries that it is made of.
    parts: list[Entry] = field(default_factory=list)
    # Whether it needs one of a group, and all of those are hidden.
    is_incomplete: bool = False

    def add(self, other: "Kit", count: int = 1) -> None:
        if len(self.arms) + len(other.arms) * count > MAX_WEAPONS:
            raise ConversionError(f"An entry comes with more than {MAX_WEAPONS} weapons.")
        self.cost += other.cost * count
        self.cost_per_man += other.cost_per_man
        self.arms += other.arms * count
        self.rules += other.rules
        self.rule_names += other.rule_names
        self.crew = other.crew or self.crew
        self.vehicle = other.vehicle or self.vehicle
        self.men += other.men
        self.choices += other.choices
        self.parts += other.parts
        self.is_incomplete |= other.is_incomplete


def kit_of(lookup: Lookup, entry: Entry, selected: Selected) -> Kit:
    return combined_kit(lookup, [entry], entry.children, selected)


def combined_kit(
    lookup: Lookup, chosen: Iterable[Entry], contents: Iterable[Entry], selected: Selected
) -> Kit:
    """Of the `chosen` entries themselves, and of all that is compulsory among `contents`."""
    kit, name = Kit(), ""
    for entry in chosen:
        kit.add(_own(lookup, entry, selected))
        if not entry.is_group and lookup.weapon_named_in(entry.name):
            name = entry.name
    inner = Kit()
    _add_contents(lookup, inner, contents, selected, ())
    # Some entries show a weapon's profile, and link the weapon as well.
    linked = {arm.weapon for arm in inner.arms}
    kit.arms = [arm for arm in kit.arms if arm.weapon not in linked]
    kit.add(inner)
    if name and not (kit.arms or kit.men or kit.vehicle or _is_removal(name)):
        kit.arms = [Arm(lookup.weapon_named_in(name), mount_in(name))] * number_in(name)
    carried = [arm.weapon for arm in kit.arms]
    kit.arms = [
        Arm(lookup.changed(each, kit.rule_names, carried), mount) for each, mount in kit.arms
    ]
    return kit


def _is_unarmed(entry: Entry) -> bool:
    """Some of these link a weapon's profile by mistake."""
    return entry.name == "None" or bool(QUALITY.fullmatch(entry.name))


def _is_removal(name: str) -> bool:
    return bool(re.match(r"remov|no\b|without", name, re.I))


def _own(lookup: Lookup, entry: Entry, selected: Selected) -> Kit:
    kit = Kit(cost=entry.cost(selected), parts=[] if entry.is_group else [entry])
    for element, appended in entry.information(selected):
        name, kind = element.get("name", ""), element.get("typeName")
        if element.tag == "rule":
            kit.rule_names.append(name)
            kit.rules += filter(None, [lookup.rule(element)])
            if name == "Crew" and (crew := re.search(r"[0-9]{1,3}", appended)):
                kit.crew = int(crew[0])
        elif kind == "Vehicle":
            kit.vehicle = characteristics(element)
        elif kind in ("Weapon", "Artillery") and not _is_unarmed(entry):
            weapon = lookup.as_named(lookup.weapon(element), entry.name)
            kit.arms += [Arm(weapon, mount_in(entry.name))] * number_in(entry.name)
    return kit


def _add_contents(
    lookup: Lookup,
    kit: Kit,
    entries: Iterable[Entry],
    selected: Selected,
    groups: tuple[Entry, ...],
) -> None:
    for entry in entries:
        if not entry.is_shown(selected):
            continue
        if is_men(entry):
            kit.men.append(entry)
        elif needs_one(entry, selected):
            _add_usual(lookup, kit, entry, selected, (*groups, entry))
        elif entry.is_group:
            _add_contents(lookup, kit, entry.children, selected, (*groups, entry))
        elif entry.is_one_for_each:
            own = kit_of(lookup, entry, selected)
            kit.add(Kit(cost_per_man=own.cost, rules=own.rules))
        elif entry.fewest(selected) or (not groups and _is_fitted(lookup, entry, selected)):
            _add_compulsory(lookup, kit, entry, selected, groups)
        else:
            kit.choices.append(Choice(entry, groups))


def _is_fitted(lookup: Lookup, entry: Entry, selected: Selected) -> bool:
    """A vehicle's weapon that costs nothing is part of it, even where its minimum is forgotten."""
    if mount_in(entry.name) in ("", "pintle"):
        return False
    own = kit_of(lookup, entry, selected)
    return bool(own.arms) and not own.cost


def _add_compulsory(
    lookup: Lookup, kit: Kit, entry: Entry, selected: Selected, groups: tuple[Entry, ...]
) -> None:
    own, count = kit_of(lookup, entry, selected), max(entry.fewest(selected), 1)
    for index, choice in enumerate(own.choices):
        # An upgrade inside a weapon's entry takes that weapon's place.
        if own.arms and UPGRADE.match(choice.entry.name):
            own.choices[index] = choice._replace(instead=entry)
    if count == number_in(entry.name):
        # Its name and its minimum count the same weapons.
        own.arms = own.arms[::count]
    kit.add(own, count)
    limits = [each.most(selected) for each in groups]
    if (entry.most(selected) or 0) > count and not any(limits):
        kit.choices.append(Choice(entry, groups, included=count))


def _add_usual(
    lookup: Lookup, kit: Kit, group: Entry, selected: Selected, groups: tuple[Entry, ...]
) -> None:
    """A group that needs one of its entries has its default, or else its cheapest and plainest."""
    shown = [entry for entry in group.children if entry.is_shown(selected)]
    kits = {entry: kit_of(lookup, entry, selected) for entry in shown}

    def rank(entry: Entry) -> tuple[bool, bool, int, bool, bool]:
        cost = kits[entry].cost
        is_rare = any(arm.weapon.endswith(RARER_WEAPONS) for arm in kits[entry].arms)
        return group.default not in entry.ids, cost < 0, abs(cost), entry.name != "Rifle", is_rare

    if not shown:
        kit.is_incomplete |= bool(group.children)
        return
    usual = min(shown, key=rank)
    kit.add(kits[usual])
    kit.choices += [Choice(entry, groups, usual) for entry in shown if entry is not usual]
