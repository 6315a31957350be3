"""Gathers each selector's rules. One that several selectors share is written once."""

import json
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from ..engine.words import listed
from .army import Army
from .army_rules import Rule
from .differences import Effect
from .lookup import Lookup
from .names import slug_of, unused
from .units import Unit

MOST_NAMED = 3


class Rules:
    """After `finish`, `own` has each selector's, and `general` and `granted` are fixtures."""

    def __init__(self, lookup: Lookup, army: Army, source: str) -> None:
        self.lookup, self.army, self.source = lookup, army, source
        self.own: dict[str, list[Rule]] = defaultdict(list)
        self.general: dict[str, Rule] = {}
        self.granted: dict[str, dict[str, Any]] = {}
        self._shared: dict[str, list[str]] = defaultdict(list)
        self._effects: dict[str, dict[Unit, list[str]]] = defaultdict(lambda: defaultdict(list))
        self._offered: dict[Unit, list[str]] = defaultdict(list)

    def add(self, selector: str, rules: Iterable[Rule]) -> None:
        for rule in dict.fromkeys(map(json.dumps, rules)):
            self._shared[rule].append(selector)

    def add_unit(self, selector: str, unit: Unit, effects: Iterable[Effect]) -> None:
        self._offered[unit].append(selector)
        for effect in effects:
            self._effects[json.dumps(effect)][unit].append(selector)

    def finish(self, selectors: list[str]) -> None:
        for effect, by_unit in self._effects.items():
            always = [unit for unit, where in by_unit.items() if where == self._offered[unit]]
            always = [unit for unit in always if len(self._offered[unit]) > 1]
            if always:
                self._shared[json.dumps(self._rule(json.loads(effect), always))] += selectors
            for selector in selectors:
                if units := [u for u in by_unit if u not in always and selector in by_unit[u]]:
                    self.add(selector, [self._rule(json.loads(effect), units)])
        for text, where in self._shared.items():
            rule = json.loads(text)
            if len(where) == 1:
                self.own[where[0]].append(rule)
            else:
                source = {"source": rule.get("source", self.source)}
                self.general[self._slug(rule)] = rule | source | {"selectors": where}

    def _slug(self, rule: Rule) -> str:
        about = (
            rule.get("special_rule") or rule.get("option") or next(iter(rule.get("units", [""])))
        )
        slug = slug_of(self.army.prefix, rule["kind"], about.removeprefix(f"{self.army.prefix}-"))
        return unused(slug, self.general)

    def _rule(self, effect: Effect, units: list[Unit]) -> Rule:
        names = [unit.known.name if unit.known else unit.name for unit in units]
        who = f"the {listed(names)}" if len(names) <= MOST_NAMED else "some units"
        match effect["kind"]:
            case "quality":
                text = f"must be {listed(effect['qualities'], 'or')}"
            case "price":
                text = "will cost " + listed(f"{n} as {q}" for q, n in effect["cost"].items())
            case "special":
                quality = (
                    f" if {listed(effect['qualities'], 'or')}" if "qualities" in effect else ""
                )
                text = f"will have {self.lookup.rule_name(effect['special_rule'])}{quality}"
            case "bar-option":
                options = (_option_name(units[0], slug) for slug in effect["options"])
                text = f"can't take the usual {listed(options, 'or')}"
            case _:
                slug, option = effect["option"]
                effect["option"] = self._granted(slug, option | {"source": self.source})
                text = f"may take the option {option['name']}"
        rule = {"kind": effect["kind"], "text": f"In this platoon, {who} {text}."}
        return rule | {"units": [unit.slug for unit in units]} | effect

    def _granted(self, slug: str, option: dict[str, Any]) -> str:
        if known := next((s for s, each in self.granted.items() if each == option), None):
            return known
        slug = slug_of(self.army.prefix, slug.removeprefix(f"{self.army.prefix}-"))
        self.granted[slug := unused(slug, {*self.granted, *self.lookup.rulebook.options})] = option
        return slug


def _option_name(unit: Unit, slug: str) -> str:
    if unit.known:
        return unit.known.options[slug].name
    return str(unit.entry.get("options", {}).get(slug, {}).get("name", slug))
