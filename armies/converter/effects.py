"""What an option does: the weapon and the rule that it gives or takes away."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from ..engine.catalogue import Option
from .entries import Entry
from .kit import Arm, Choice, Kit
from .lookup import Lookup
from .men import LEADER
from .names import key_of, lowered, slug_of
from .tables import table

NCO_WEAPON = "nco-weapon"
MOUNTING_RULES = ("motorbikes", "cavalry")


@dataclass
class Effects:
    """For a unit with that `kit`. An option has one of each, and the rest goes in `left_out`."""

    lookup: Lookup
    kit: Kit
    usual: str
    left_out: list[str]

    def of(
        self, option: Option, choice: Choice, on: Entry | None, new: Kit, old: Kit, whole: Kit
    ) -> Option:
        """The choice brings `new` in place of `old`, and leaves the unit's own kit as `whole`."""
        given_up = Counter(old.arms) - Counter(new.arms)
        given_up += Counter(self.kit.arms) - Counter(whole.arms)
        gained = Counter(new.arms) - Counter(old.arms)
        option = replace(option, takes=int(choice.is_man))
        # A man who joins a team that is armed as modelled is armed that way too.
        if self.usual or not choice.is_man:
            option = self._with_weapon(option, [*gained.elements()], [*given_up.elements()])
        if option.weapon and self.usual:
            option = self._in_hand(option, new, on)
        elif option.weapon and self.kit.vehicle and not option.replaces:
            option = self._fitted(option, next(iter(gained)))
        hidden = [slug for slug in self.kit.rules if slug not in whole.rules]
        lost = [slug for slug in (*hidden, *old.rules) if slug not in new.rules]
        added = [slug for slug in new.rules if slug not in old.rules]
        return self._with_rules(option, self._own(new, added), self._own(old, lost))

    def is_worth_offering(self, option: Option) -> bool:
        """One with a price is, even if BSData says what it does only in words."""
        swaps_alike = bool(self.usual) and option.weapon == option.replaces
        if option.adds_rule or option.removes_rule or (option.weapon and not swaps_alike):
            return True
        if option.cost and not (option.weapon or option.takes):
            self.left_out.append(f"what {option.name} does")
        return bool(option.cost)

    def full_name(self, option: Option) -> str:
        """A mark, such as "CS", is followed by the weapon that it gives.

        That is in brackets, which an import skips, so that a tank's own weapon buys no mark.
        """
        if not option.weapon:
            return option.name
        weapon = self.lookup.weapon_name(option.weapon)
        words = re.findall(r"\w{3,}", f"{option.weapon} {weapon}".lower())
        is_named = any(word in option.name.lower() for word in (*words, "gun", "mg"))
        weapon = lowered(weapon).replace(" (", ", ").removesuffix(")")
        return option.name if is_named else f"{option.name} ({weapon})"

    def _with_weapon(self, option: Option, gained: list[Arm], given_up: list[Arm]) -> Option:
        is_disarming = given_up and not (gained or option.takes)
        if len(gained) > 1 or is_disarming or (len(given_up) > 1 and not self.usual):
            self.left_out.append(f"some of how {option.name} changes its weapons")
        if not gained:
            return option
        weapons = [arm.weapon for arm in given_up]
        replaces = self.usual if self.usual in weapons else next(iter(weapons), "")
        return replace(option, weapon=gained[0].weapon, replaces=replaces)

    def _in_hand(self, option: Option, new: Kit, on: Entry | None) -> Option:
        weapon, name = option.weapon, self.lookup.weapon_name(option.weapon)
        rules = self.lookup.weapon_rules(weapon)
        if weapon in table("words.yaml")["extra_weapons"] and not option.per_man:
            takes = option.takes or int("one-shot" not in rules)
            return replace(option, slug=weapon, name=name, replaces="", takes=takes)
        option = replace(option, replaces=option.replaces or self.usual)
        if option.per_man:
            return replace(option, takes=0)
        if LEADER.search(on.name if on else option.name) and option.max == 1:
            name = f"NCO {lowered(name)}"
            return replace(option, slug=f"nco-{weapon}", name=name, group=NCO_WEAPON, takes=0)
        if "loader" in key_of(option.name):
            return replace(option, slug=f"loader-{weapon}", name=f"{name} for the loader", takes=1)
        has_loader = "Loader" in new.rule_names or "team" in rules
        return replace(option, slug=weapon, name=name, takes=2 if has_loader else 1)

    def _fitted(self, option: Option, arm: Arm) -> Option:
        """BSData has a dozen names for a pintle mount."""
        if arm.mount != "pintle":
            return option
        place = "Rear pintle" if "rear" in option.name.lower() else "Pintle"
        name = self.lookup.weapon_name(arm.weapon).lower()
        if arm.weapon.endswith("mg"):
            name = arm.weapon.upper()
        return replace(option, slug=slug_of(place, arm.weapon), name=f"{place}-mounted {name}")

    def _with_rules(self, option: Option, added: list[str], lost: list[str]) -> Option:
        if not (added or lost or option.weapon):
            added = self.lookup.rules_of_option(option.name)
        for verb, slugs in (("adds", added), ("removes", lost)):
            for slug in slugs[1:]:
                name = self.lookup.rule_name(slug)
                self.left_out.append(f"the rule {name}, which {option.name} {verb}")
        adds, removes = next(iter(added), ""), next(iter(lost), "")
        return replace(option, adds_rule=adds, removes_rule=removes, mounts=adds in MOUNTING_RULES)

    def _own(self, kit: Kit, slugs: list[str]) -> list[str]:
        """Without the rules that only repeat a weapon's."""
        theirs = {rule for arm in kit.arms for rule in self.lookup.weapon_rules(arm.weapon)}
        if kit.arms:
            theirs |= {"team-weapon", "assault"}
        return [slug for slug in dict.fromkeys(slugs) if slug not in theirs]
