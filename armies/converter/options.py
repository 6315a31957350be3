"""A form's further choices, as options. Each is priced by what it adds to the whole unit."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..engine.catalogue import Option
from . import rivals
from .effects import Effects
from .entries import Entry
from .forms import Form, quality_in, without_quality
from .kit import Choice, Kit, combined_kit, kit_of
from .lookup import Lookup
from .men import Men, men_of
from .modifiers import Selected
from .names import slug_of, tidy, unused
from .tables import respelt, table

SOLDIER = re.compile(r"\w+ soldier", re.I)
# BSData offers it to a compulsory vehicle. Here it is granted by the platoon, under Tank War.
COMMAND_VEHICLE = "command-vehicle"


@dataclass
class Options:
    """All by slug. `entries` has what a roster selects for each, even for one that is dropped."""

    found: dict[str, Option] = field(default_factory=dict)
    entries: dict[str, Choice] = field(default_factory=dict)
    # Why a price looks like a slip, and the evidence for a correction.
    doubts: dict[str, str] = field(default_factory=dict)
    corrections: dict[str, str] = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)


class Price(NamedTuple):
    """Of a unit with its fewest men, and of each one more."""

    base: int
    each: int


class OptionReader:
    """`usual` is the weapon that each man has, if the unit's men are counted that way."""

    def __init__(self, lookup: Lookup, form: Form, kit: Kit, men: Men, usual: str) -> None:
        self.lookup, self.form, self.kit, self.men = lookup, form, kit, men
        self.options = Options()
        self.effects = Effects(lookup, kit, usual, self.options.left_out)
        self._conditions = frozenset().union(*(entry.conditions for entry in form.entries()))
        self._prices: dict[Selected, Price] = {}
        # A headquarters team lists only the men who join its first.
        self._size = men.fewest or kit.crew or 1

    def read(self, skip: list[Choice]) -> Options:
        selected = self.form.selected
        for man in self.men.always:
            for choice in self._kit(man, selected).choices:
                if choice not in skip:
                    self._add(choice, selected, on=man)
        for man in self._special_men(self.men):
            self._add(Choice(man, instead=self.men.plain, is_man=True), selected)
        for choice in self.kit.choices:
            if choice not in skip:
                self._add(choice, selected)
        found = self.options.found
        self.options.left_out += rivals.group(found, self.options.entries, selected)
        rivals.tie_loaders(found)
        rivals.tell_apart(found)
        return self.options

    def _special_men(self, men: Men) -> list[Entry]:
        """A few entries forget to hide the plain soldier of another quality."""
        quality = quality_in(men.plain.name) if men.plain else ""
        return [
            man
            for man in men.special
            if not SOLDIER.fullmatch(man.name) or quality_in(man.name) == quality
        ]

    def _kit(self, entry: Entry | None, selected: Selected) -> Kit:
        return kit_of(self.lookup, entry, selected) if entry else Kit()

    def _whole(self, selected: Selected) -> Kit:
        if self._conditions.isdisjoint(selected - self.form.selected):
            return self.kit
        return combined_kit(self.lookup, self.form.chosen, self.form.contents, selected)

    def _price(self, selected: Selected) -> Price:
        if (key := selected & self._conditions) not in self._prices:
            fewest, each = self.men.prices(self.lookup, selected)
            self._prices[key] = Price(self._whole(selected).cost + fewest, each)
        return self._prices[key]

    def _add(
        self, choice: Choice, before: Selected, on: Entry | None = None, requires: str = ""
    ) -> None:
        """`before` is what the unit has without it. It may be `on` one man's own equipment."""
        selected = before | choice.entry.ids
        new, old = self._kit(choice.entry, selected), self._kit(choice.instead, selected)
        hides_quality = not all(entry.is_shown(selected) for entry in self.form.chosen[1:])
        if hides_quality or new.is_incomplete:
            return
        whole = self._whole(selected)
        # An entry that makes itself compulsory is not paid for a second time.
        is_counted = choice.entry in whole.parts and not choice.included
        was, now = self._price(before), self._price(before if is_counted else selected)
        each = now.each - was.each + new.cost_per_man
        total = new.cost - old.cost + now.base - was.base + new.cost_per_man * self._size
        per_man = bool(each) and (self.men.can_grow or total == each * self._size)
        name, most = self._name(choice), self._most(choice, before, on)
        if per_man and most > 1:
            self.options.left_out.append(f"{name}, which is priced by the piece and by the man")
            return
        option = Option("", name, each if per_man else total, per_man, most, requires=requires)
        option = self.effects.of(option, choice, on, new, old, whole)
        if on and requires and option.weapon:
            # The man is there already, and gives up the weapon that he came with.
            his = self.options.found[requires]
            option = replace(option, takes=0, replaces=his.weapon, max=min(most, his.max))
        slug = unused(option.slug or slug_of(name) or "option", self.options.entries)
        group = option.group or rivals.group_of(choice, most, before)
        self.options.entries[slug] = choice
        # A man who joins a team that is armed as modelled has no choice of his own to pay for.
        further = new.choices if self.effects.usual or not choice.is_man else []
        if not requires:
            further = [*self._revealed(whole, selected), *further]
        if slug == COMMAND_VEHICLE or not (further or self.effects.is_worth_offering(option)):
            return
        full_name = self.effects.full_name(option)
        self.options.found[slug] = replace(option, slug=slug, group=group, name=full_name)
        if doubt := self._doubt(option, choice, total, new):
            self.options.doubts[slug] = doubt
        for each_choice in further:
            if all(each_choice.entry is not own.entry for own in self.options.entries.values()):
                is_his = choice.is_man and each_choice in new.choices
                self._add(each_choice, selected, choice.entry if is_his else None, slug)

    def _revealed(self, whole: Kit, selected: Selected) -> list[Choice]:
        """The choices and the men that the unit has only with an option."""
        if whole is self.kit:
            return []
        men = men_of(self.lookup, whole, selected, self.form.quality)
        new_men = [man for man in self._special_men(men) if man not in self.men.special]
        return [
            *(choice for choice in whole.choices if choice not in self.kit.choices),
            *(Choice(man, instead=self.men.plain, is_man=True) for man in new_men),
        ]

    def _doubt(self, option: Option, choice: Choice, total: int, kit: Kit) -> str:
        """Why its price looks like a slip, if it does."""
        selected = self.form.selected
        if option.per_man and (off := total - option.cost * self._size):
            return f"{option.name} is {option.cost} a man, and BSData's own sum is {off:+} off that"
        is_usually_per_man = option.adds_rule in table("words.yaml")["priced_per_man"]
        if is_usually_per_man and self.men.can_grow and option.cost and not option.per_man:
            return f"{option.name} is charged once, where other squads pay for each man"
        own, *inner = (entry.cost(selected | choice.entry.ids) for entry in kit.parts)
        is_armed = choice.is_man and option.weapon not in ("", "pistol")
        if is_armed and choice.instead and own < choice.instead.cost(selected):
            return f"the man with the {option.name.lower()} costs less than one without"
        if not choice.is_man and own > 0 and inner == [own]:
            return f"{option.name} is charged twice"
        return ""

    def _name(self, choice: Choice) -> str:
        name = without_quality(choice.entry.name) if choice.is_man else choice.entry.name
        return respelt(tidy(name)) or "Option"

    def _most(self, choice: Choice, selected: Selected, on: Entry | None) -> int:
        """What BSData leaves with no limit is taken once, or by every man."""
        limits = [entry.most(selected) for entry in (choice.entry, *choice.groups)]
        most = min((limit for limit in limits if limit is not None), default=None)
        followers = max(self.men.most - 1, 1)
        if on:
            return (most or 1) * (on.most(selected) or followers)
        if most:
            return most - choice.included
        return followers if choice.is_man else 1
