"""Gathers each selector's rules. One that several selectors share is written once."""

import json
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from ..engine.words import listed
from .army_rules import Rule
from .differences import DOUBT, EVIDENCE, Effect
from .lookup import Lookup
from .names import lowered, sentence, slug_of, unused
from .units import Unit

MOST_NAMED = 3


class Rules:
    """After `finish`, `own` has each selector's, and `general` and `granted` are fixtures.

    Rules and effects are compared, and so are kept, as JSON.
    """

    def __init__(self, lookup: Lookup) -> None:
        self.lookup, self.army = lookup, lookup.army
        self.own: dict[str, list[Rule]] = defaultdict(list)
        self.general: dict[str, Rule] = {}
        self.granted: dict[str, dict[str, Any]] = {}
        self.doubts: list[str] = []
        # These three lead to the slugs of selectors.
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
            self._share(effect, by_unit, selectors)
        for text, where in self._shared.items():
            rule = json.loads(text)
            if len(where) == 1:
                self.own[where[0]].append(rule)
            else:
                source = rule.get("source", self.army.source)
                self.general[self._slug(rule)] = rule | {"source": source, "selectors": where}

    def _share(self, effect: str, by_unit: dict[Unit, list[str]], selectors: list[str]) -> None:
        """What holds wherever a unit is offered is one rule for all the selectors."""
        always = [
            unit
            for unit, where in by_unit.items()
            if len(where) > 1 and where == self._offered[unit]
        ]
        if always:
            self._shared[json.dumps(self._rule(json.loads(effect), always))] += selectors
        for selector in selectors:
            units = [unit for unit, where in by_unit.items() if selector in where]
            if units := [unit for unit in units if unit not in always]:
                self.add(selector, [self._rule(json.loads(effect), units)])

    def _slug(self, rule: Rule) -> str:
        about = rule.get("special_rule") or rule.get("option") or rule.get("units", [""])[0]
        prefix = self.army.prefix
        return unused(slug_of(prefix, rule["kind"], about.removeprefix(f"{prefix}-")), self.general)

    def _rule(self, effect: Effect, units: list[Unit]) -> Rule:
        names = [unit.known.name if unit.known else unit.name for unit in units]
        who = f"the {listed(names)}" if len(names) <= MOST_NAMED else "some units"
        text = sentence(f"In this platoon, {who} {self._what(effect, units[0])}")
        if evidence := effect.pop(EVIDENCE, ""):
            text += f" {evidence}"
        if doubt := effect.pop(DOUBT, ""):
            text += " This price looks like a slip."
            if (line := f"{listed(names)}, in some theatres: {doubt}") not in self.doubts:
                self.doubts.append(line)
        if effect["kind"] == "grant":
            effect["option"] = self._granted(*effect["option"])
        slugs = [unit.slug for unit in units]
        return {"kind": effect["kind"], "text": text, "units": slugs} | effect

    def _what(self, effect: Effect, unit: Unit) -> str:
        qualities = listed(effect["qualities"], "or") if effect.get("qualities") else ""
        match effect["kind"]:
            case "quality":
                return f"must be {qualities}"
            case "price":
                prices = (f"{cost} as {quality}" for quality, cost in effect["cost"].items())
                return f"will cost {listed(prices)}"
            case "special":
                name = self.lookup.rule_name(effect["special_rule"])
                return f"will have {name} if {qualities}" if qualities else f"will have {name}"
            case "bar-option":
                names = (unit.option_name(slug) for slug in effect["options"])
                return f"can't take the usual option {listed(names, 'or')}"
            case "option-limit":
                name = lowered(unit.option_name(effect["options"][0]))
                return f"may take the {name} only {_times(effect['max'])}"
            case _:
                return f"may take the option {effect['option'][1]['name']}"

    def _granted(self, slug: str, option: dict[str, Any]) -> str:
        """The slug of that granted option, which is added if it is new."""
        option = option | {"source": self.army.source}
        for known, each in self.granted.items():
            if each == option:
                return known
        slug = slug_of(self.army.prefix, slug.removeprefix(f"{self.army.prefix}-"))
        slug = unused(slug, {*self.granted, *self.lookup.rulebook.options})
        self.granted[slug] = option
        return slug


def shared_limit(units: list[Unit], option: str, limit: int, count: int) -> Rule:
    """It is one rule for all its units, as they share the `count`."""
    names = listed([unit.name for unit in units], "or")
    what = f"the {lowered(units[0].option_name(option))} more than {_times(limit)}"
    return {
        "kind": "option-limit",
        "text": f"In this platoon, only {count} units ({names}) may take {what}.",
        "units": [unit.slug for unit in units],
        "options": [option],
        "max": limit,
        "count": count,
    }


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
