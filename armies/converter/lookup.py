"""Finds Rivoli's weapons and special rules by BSData's names, and makes those that it lacks."""

import re
from collections.abc import Iterable, Mapping
from typing import Any
from xml.etree.ElementTree import Element

from ..engine.rulebook import Rulebook
from .army import Army
from .entries import Catalogue
from .names import by_key, key_of, one_line, slug_of, tidy, unused
from .tables import book_name, table


def characteristics(profile: Element) -> dict[str, str]:
    return {
        each.get("name", ""): one_line(each.text or "") for each in profile.iter("characteristic")
    }


class Lookup:
    """`new_weapons` and `new_rules` grow to hold what the pack must bring, as fixture entries."""

    def __init__(self, rulebook: Rulebook, catalogue: Catalogue, army: Army) -> None:
        self.rulebook, self.catalogue, self.army = rulebook, catalogue, army
        self.new_weapons: dict[str, dict[str, Any]] = {}
        self.new_rules: dict[str, dict[str, Any]] = {}
        words = table("words.yaml")
        # All of these are by the key of a name.
        self._spoken = _by_name(words["weapons"])
        known = {slug: (each.name, *each.aliases) for slug, each in rulebook.weapons.items()}
        self._weapons = _by_name(known) | self._spoken
        self._changes = by_key(words["weapon_changes"])
        self._option_rules = _by_name(words["option_rules"])
        self._rules: dict[str, str] = by_key(words["rules"])
        self._rules |= _by_name(_usable_rules(rulebook, army.army))
        self._rules |= _by_name({"": ["", *words["not_rules"]]})

    def rule(self, rule: Element, category: str = "unit") -> str:
        """Empty if Rivoli keeps it in some other way. Its description is never read."""
        name = tidy(rule.get("name", ""))
        if key_of(name) not in self._rules:
            book = book_name(self.catalogue.name_of(rule.get("publicationId"))) or self.army.book
            taken = {*self.rulebook.special_rules, *self.new_rules}
            slug = self._rules[key_of(name)] = unused(slug_of(self.army.prefix, name), taken)
            self.new_rules[slug] = {"name": name, "category": category, "book": book}
        return self._rules[key_of(name)]

    def rules_of_option(self, name: str) -> list[str]:
        """For one that links no rule, the rule that its name stands for, if any."""
        slug = self._option_rules.get(key_of(name))
        return [slug] if slug and slug in self.rulebook.special_rules else []

    def weapon(self, profile: Element) -> str:
        name = tidy(profile.get("name", "")) or "Weapon"
        if key_of(name) not in self._weapons:
            figures = characteristics(profile)
            named = map(key_of, figures.get("Special Rules", "").split(","))
            taken = {*self.rulebook.weapons, *self.new_weapons}
            slug = self._weapons[key_of(name)] = unused(slug_of(self.army.prefix, name), taken)
            self.new_weapons[slug] = {
                "name": name,
                "range": figures.get("Range") or "-",
                "shots": figures.get("Shots") or "-",
                "pen": re.sub("^(n/a)?$", "-", figures.get("Penetration", "")),
                "special_rules": [rule for key in named if (rule := self._rules.get(key))],
            }
        return self._weapons[key_of(name)]

    def weapon_named_in(self, name: str) -> str:
        found = [key for key in self._spoken if key in key_of(name)]
        return self._spoken[max(found, key=len)] if found else ""

    def as_named(self, weapon: str, name: str) -> str:
        """Where an entry links the profile of a like weapon, its own name is the one to trust."""
        named = self.weapon_named_in(name)
        families = table("words.yaml")["like_weapons"]
        return named if any(weapon in each and named in each for each in families) else weapon

    def changed(self, weapon: str, rule_names: list[str], carried: list[str]) -> str:
        """A rule stands for another weapon, unless one that is `carried` has that rule itself."""
        theirs = {slug for each in carried for slug in self.weapon_rules(each)}
        for key in map(key_of, rule_names):
            if self._rules.get(key) not in theirs:
                weapon = self._changes.get(key, {}).get(weapon, weapon)
        return weapon

    def weapon_name(self, slug: str) -> str:
        known = self.rulebook.weapons.get(slug)
        return known.name if known else str(self.new_weapons[slug]["name"])

    def weapon_rules(self, slug: str) -> tuple[str, ...]:
        known = self.rulebook.weapons.get(slug)
        return known.special_rules if known else tuple(self.new_weapons[slug]["special_rules"])

    def rule_name(self, slug: str) -> str:
        known = self.rulebook.special_rules.get(slug)
        return known.name if known else str(self.new_rules[slug]["name"])


def _by_name(names_by_slug: Mapping[str, Iterable[str]]) -> dict[str, str]:
    return {key_of(name): slug for slug, names in names_by_slug.items() for name in names}


def _usable_rules(rulebook: Rulebook, army: str) -> dict[str, tuple[str, ...]]:
    """The names of the rules that are common to all armies, and then of the army's own."""
    nations = table("armies.yaml").values()
    armies = tuple(f"{each.get('army', slug_of(each['name']))}-" for each in nations)
    # The supplement's versions of some rules have the same names, and no `fact_sources`.
    rules = [rule for rule in rulebook.special_rules.values() if rule.fact_sources]
    common = [rule for rule in rules if not rule.slug.startswith(armies)]
    own = [rule for rule in rules if rule.slug.startswith(f"{army}-")]
    return {rule.slug: (rule.name, *rule.aliases) for rule in (*common, *own)}
