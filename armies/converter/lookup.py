"""Finds Rivoli's weapons and special rules by BSData's names, and makes those that it lacks."""

import re
from functools import cache
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from ..common.fixtures.files import Fixture
from ..engine.rulebook import Rulebook
from .entries import Catalogue
from .names import key_of, slug_of, tidy, unused


@cache
def table(name: str) -> dict[str, Any]:
    """One of the YAML files in this folder."""
    return Fixture(name, Path(__file__).with_name(name).read_bytes(), "").parse()


def respelt(name: str) -> str:
    for wrong, right in table("corrections.yaml")["spelling"].items():
        name = name.replace(wrong, right)
    return name


def characteristics(profile: Element) -> dict[str, str]:
    return {
        each.get("name", ""): " ".join((each.text or "").split())
        for each in profile.iter("characteristic")
    }


class Lookup:
    """`new_weapons` and `new_rules` grow to hold what the pack must bring, as fixture entries."""

    def __init__(self, rulebook: Rulebook, catalogue: Catalogue, army: str, prefix: str) -> None:
        self.rulebook, self.catalogue, self.prefix = rulebook, catalogue, prefix
        self.new_weapons: dict[str, dict[str, Any]] = {}
        self.new_rules: dict[str, dict[str, Any]] = {}
        words = table("words.yaml")
        self._spoken = {key_of(n): slug for slug, names in words["weapons"].items() for n in names}
        self._weapons = {
            key_of(name): weapon.slug
            for weapon in rulebook.weapons.values()
            for name in (weapon.name, *weapon.aliases)
        } | self._spoken
        self._changes = {key_of(name): each for name, each in words["weapon_changes"].items()}
        nations = table("armies.yaml").values()
        armies = tuple(f"{each.get('army', slug_of(each['name']))}-" for each in nations)
        # The supplement's versions of some rules have the same names, and no `fact_sources`.
        rules = [rule for rule in rulebook.special_rules.values() if rule.fact_sources]
        usable = [rule for rule in rules if not rule.slug.startswith(armies)]
        usable += [rule for rule in rules if rule.slug.startswith(f"{army}-")]
        self._rules = {key_of(n): rule.slug for rule in usable for n in (rule.name, *rule.aliases)}
        self._rules = {key_of(name): slug for name, slug in words["rules"].items()} | self._rules
        self._rules |= dict.fromkeys(map(key_of, words["not_rules"]), "")

    def rule(self, rule: Element, category: str = "unit") -> str:
        """Empty if Rivoli keeps it in some other way. Its description is never read."""
        name = tidy(rule.get("name", ""))
        if key_of(name) not in self._rules:
            book = self.catalogue.name_of(rule.get("publicationId")) or self.catalogue.name
            slug = unused(
                slug_of(self.prefix, name), {*self.rulebook.special_rules, *self.new_rules}
            )
            self._rules[key_of(name)] = slug
            self.new_rules[slug] = {"name": name, "category": category, "book": book}
        return self._rules[key_of(name)]

    def weapon(self, profile: Element) -> str:
        name = tidy(profile.get("name", ""))
        if key_of(name) not in self._weapons:
            figures = characteristics(profile)
            named = map(key_of, figures.get("Special Rules", "").split(","))
            slug = self._weapons[key_of(name)] = slug_of(self.prefix, name)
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

    def changed(self, weapon: str, rule_names: list[str]) -> str:
        for name in rule_names:
            weapon = self._changes.get(key_of(name), {}).get(weapon, weapon)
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
