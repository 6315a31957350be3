"""A form's further choices, as options. Each is priced by what it adds to the whole unit."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ..engine.catalogue import Option
from .entries import Entry, Selected
from .forms import QUALITY, Form, quality_in
from .kit import Arm, Choice, Kit, combined_kit, kit_of
from .lookup import Lookup, respelt, table
from .men import LEADER, Men
from .names import key_of, slug_of, tidy, unused

SOLDIER = re.compile(r"\w+ soldier", re.I)
NCO_WEAPON = "nco-weapon"
MOUNTING_RULES = ("motorbikes", "cavalry")


@dataclass
class Options:
    """`entries` has what a roster selects for one of each, and `left_out` names the rest."""

    found: dict[str, Option] = field(default_factory=dict)
    entries: dict[str, Choice] = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)
    # By option: why its price looks like a slip.
    doubts: dict[str, str] = field(default_factory=dict)
    corrections: list[str] = field(default_factory=list)


class OptionReader:
    """`usual` is the weapon that each man has, if the unit's men are counted that way."""

    def __init__(self, lookup: Lookup, form: Form, kit: Kit, men: Men, usual: str) -> None:
        self.lookup, self.form, self.kit, self.men, self.usual = lookup, form, kit, men, usual
        self.options = Options()
        inside = [*form.chosen, *(e for top in form.contents for e in top.descendants())]
        self._conditions = frozenset().union(*(entry.conditions for entry in inside))
        self._bare = self._prices(form.selected)

    def read(self, skip: list[Choice]) -> Options:
        selected, men = self.form.selected, self.men
        for man, _ in [*men.fixed, *([(men.plain, 0)] if men.plain else [])]:
            for choice in self._kit(man).choices:
                if choice not in skip:
                    self._add(choice, selected, man=man)
        quality = quality_in(men.plain.name) if men.plain else ""
        # A few entries forget to hide the plain soldier of another quality.
        strays = [
            m for m in men.special if SOLDIER.fullmatch(m.name) and quality_in(m.name) != quality
        ]
        for man in (man for man in men.special if man not in strays):
            self._add(Choice(man, (), men.plain), selected, is_man=True)
        for choice in self.kit.choices:
            if choice not in skip:
                self._add(choice, selected)
        self._group_rivals()
        return self.options

    def _kit(self, entry: Entry | None, selected: Selected | None = None) -> Kit:
        return kit_of(self.lookup, entry, selected or self.form.selected) if entry else Kit()

    def _whole(self, selected: Selected) -> Kit:
        return combined_kit(self.lookup, self.form.chosen, self.form.contents, selected)

    def _prices(self, selected: Selected) -> tuple[int, int]:
        fewest, each = self.men.prices(self.lookup, selected)
        return self._whole(selected).cost + fewest, each

    def _add(
        self,
        choice: Choice,
        before: Selected,
        man: Entry | None = None,
        is_man: bool = False,
        requires: str = "",
    ) -> None:
        """The choice is on `man`'s own equipment, or `is_man` in place of a plain one."""
        entry, selected = choice.entry, before | choice.entry.ids
        new, old = self._kit(entry, selected), self._kit(choice.instead, selected)
        matters = not self._conditions.isdisjoint(entry.ids)
        was = self._bare if before == self.form.selected else self._prices(before)
        now = self._prices(selected) if matters else was
        cost, each = new.cost - old.cost + now[0] - was[0], now[1] - was[1]
        name = self._name(entry, is_man)
        most = self._most(choice, before, man)
        per_man = bool(each) and bool(self.men.most > self.men.fewest or cost == each * self._size)
        if per_man and most > 1:
            self.options.left_out.append(
                f"{name}, which is priced both by the piece and by the man"
            )
            return
        option = Option("", name, each if per_man else cost, per_man, most, requires=requires)
        whole = self._whole(selected) if matters else self.kit
        lost = [slug for slug in (*self.kit.rules, *old.rules) if slug not in new.rules]
        lost = [slug for slug in lost if slug in old.rules or slug not in whole.rules]
        option = self._with_weapon(option, new, old, man, is_man)
        option = self._with_rules(option, new, old, lost)
        if choice.groups and choice.groups[-1].most(before) == 1 and most == 1:
            group = choice.groups[-1]
            rivals = sum(e.is_shown(before) for e in group.children) - bool(choice.instead)
            option = replace(option, group=option.group or slug_of(group.name) * (rivals > 1))
        if option.weapon and option.weapon == option.replaces and self.usual and not cost:
            return
        slug = unused(option.slug or slug_of(name) or "option", self.options.found)
        self.options.found[slug] = replace(option, slug=slug)
        self.options.entries[slug] = choice
        if doubt := self._doubt(option, choice, cost, new, is_man):
            self._correct_or_doubt(slug, doubt)
        shown = [c for c in whole.choices if c not in self.kit.choices and not requires]
        for further in [*shown, *([] if is_man else new.choices)]:
            if further.entry not in (each.entry for each in self.options.entries.values()):
                self._add(further, selected, requires=slug)

    def _correct_or_doubt(self, slug: str, doubt: str) -> None:
        option, correction = (
            self.options.found[slug],
            table("corrections.yaml")["options"].get(slug),
        )
        if correction and correction["was"] == option.cost:
            self.options.found[slug] = replace(option, cost=correction["now"])
            self.options.corrections.append(correction["evidence"])
        else:
            self.options.doubts[slug] = doubt

    def _doubt(self, option: Option, choice: Choice, total: int, kit: Kit, is_man: bool) -> str:
        selected = self.form.selected
        if option.per_man and (off := total - option.cost * self._size):
            return f"{option.name} is {option.cost} a man, and BSData's own sum is {off:+} off that"
        own, *inner = (entry.cost(selected | choice.entry.ids) for entry, _ in kit.parts)
        is_armed = is_man and option.weapon not in ("", "pistol")
        if is_armed and choice.instead and own < choice.instead.cost(selected):
            return f"the man with the {option.name.lower()} costs less than one without"
        if not is_man and own > 0 and inner == [own]:
            return f"{option.name} is charged twice"
        return ""

    @property
    def _size(self) -> int:
        """A headquarters team lists only the men who join its first."""
        return self.men.fewest + (0 if self.men.fewest else self.kit.crew or 1)

    def _name(self, entry: Entry, is_man: bool) -> str:
        name = " ".join(QUALITY.sub("", entry.name).split()) if is_man else entry.name
        return respelt(tidy(name))

    def _most(self, choice: Choice, selected: Selected, man: Entry | None) -> int:
        """What BSData leaves with no limit is taken once, or by every man."""
        limits = [each.most(selected) for each in (choice.entry, *choice.groups)]
        most = min((limit for limit in limits if limit is not None), default=None)
        others = max(self.men.most - 1, 1)
        if man is None:
            return most or (others if choice.entry in self.men.special else 1)
        return (most or 1) * (man.most(selected) or others)

    def _with_weapon(
        self, option: Option, new: Kit, old: Kit, man: Entry | None, is_man: bool
    ) -> Option:
        gained = [*(Counter(new.arms) - Counter(old.arms)).elements()]
        given_up = [*(Counter(old.arms) - Counter(new.arms)).elements()]
        if len(gained) > 1 or (len(given_up) > 1 and not self.usual):
            self.options.left_out.append(f"all but one of the weapons that {option.name} changes")
        if not gained:
            if given_up and not is_man:
                self.options.left_out.append(f"the weapon that {option.name} removes")
            return replace(option, takes=int(is_man))
        replaces = given_up[0].weapon if given_up else ""
        option = replace(option, weapon=gained[0].weapon, replaces=replaces)
        if self.usual:
            return self._in_hand(option, new, man, is_man)
        if self.kit.vehicle and gained[0].mount == "pintle" and not replaces:
            return self._on_pintle(option, gained[0])
        return replace(option, takes=int(is_man))

    def _in_hand(self, option: Option, new: Kit, man: Entry | None, is_man: bool) -> Option:
        weapon, name = option.weapon, self.lookup.weapon_name(option.weapon)
        if option.per_man:
            return replace(option, replaces=option.replaces or self.usual)
        if weapon in table("words.yaml")["extra_weapons"]:
            takes = int(is_man or "one-shot" not in self.lookup.weapon_rules(weapon))
            return replace(option, slug=weapon, name=name, replaces="", takes=takes)
        option = replace(option, replaces=option.replaces or self.usual)
        if LEADER.search(man.name if man else option.name) and option.max == 1:
            name = f"NCO {name[0].lower() + name[1:] if name[1:].islower() else name}"
            return replace(option, slug=f"nco-{weapon}", name=name, group=NCO_WEAPON)
        if "loader" in key_of(option.name):
            return replace(option, slug=f"loader-{weapon}", name=f"{name} for the loader", takes=1)
        has_loader = "Loader" in new.rule_names or "team" in self.lookup.weapon_rules(weapon)
        return replace(option, slug=weapon, name=name, takes=1 + has_loader)

    def _on_pintle(self, option: Option, arm: Arm) -> Option:
        rear = "rear" in option.name.lower()
        name = self.lookup.weapon_name(arm.weapon)
        name = arm.weapon.upper() if arm.weapon.endswith("mg") else name.lower()
        name = f"Rear pintle-mounted {name}" if rear else f"Pintle-mounted {name}"
        return replace(option, slug=slug_of("rear" * rear, "pintle", arm.weapon), name=name)

    def _with_rules(self, option: Option, new: Kit, old: Kit, lost: list[str]) -> Option:
        gained = list(self._unit_rules(new, [r for r in new.rules if r not in old.rules]))
        lost = list(self._unit_rules(old, lost))
        for verb, rules in (("adds", gained), ("removes", lost)):
            for slug in rules[1:]:
                name = self.lookup.rule_name(slug)
                self.options.left_out.append(f"the rule {name}, which {option.name} {verb}")
        return replace(
            option,
            adds_rule=gained[0] if gained else "",
            removes_rule=lost[0] if lost else "",
            mounts=bool(gained) and gained[0] in MOUNTING_RULES,
        )

    def _unit_rules(self, kit: Kit, slugs: list[str]) -> Iterator[str]:
        """Without those that only repeat a weapon's own."""
        theirs = {rule for arm in kit.arms for rule in self.lookup.weapon_rules(arm.weapon)}
        theirs |= {"team-weapon", "assault"} if kit.arms else set()
        return (slug for slug in dict.fromkeys(slugs) if slug not in theirs)

    def _group_rivals(self) -> None:
        """An option that hides another can't go with it."""
        found, entries = self.options.found, self.options.entries
        for slug, choice in entries.items():
            selected = self.form.selected | choice.entry.ids
            for other, rival in entries.items():
                hidden = not (found[other].requires or rival.entry.is_shown(selected))
                if hidden and other != slug:
                    groups = {found[slug].group, found[other].group} - {""}
                    if len(groups) > 1:
                        names = f"{found[slug].name} can't go with {found[other].name}"
                        self.options.left_out.append(f"that {names}")
                        continue
                    group = groups.pop() if groups else slug_of(min(slug, other), "or", "other")
                    found.update({s: replace(found[s], group=group) for s in (slug, other)})
        sizes = Counter(option.group for option in found.values())
        found.update({s: replace(o, group="") for s, o in found.items() if sizes[o.group] == 1})
