"""A catalogue's entries, with their links followed and their modifiers worked out.

A `Selected` holds the ids of what a roster has: its theatre, its kind of platoon, and so on.
"""

import operator
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from xml.etree.ElementTree import Element

from .files import ConversionError

Selected = frozenset[str]

MAX_DEPTH = 20
CHILDREN = ("selectionEntries/*", "selectionEntryGroups/*", "entryLinks/*")
COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "equalTo": operator.eq,
    "notEqualTo": operator.ne,
    "greaterThan": operator.gt,
    "lessThan": operator.lt,
    "atLeast": operator.ge,
    "atMost": operator.le,
    "instanceOf": lambda count, _value: count > 0,
    "notInstanceOf": lambda count, _value: count == 0,
}
WHOLE_PLATOON = ("force", "roster")


class Catalogue:
    def __init__(self, root: Element, game_system: Element) -> None:
        self.root, self.game_system = root, game_system
        self.name = root.get("name", "")
        self.by_id = {e.get("id"): e for tree in (game_system, root) for e in tree.iter()}
        self.by_id.pop(None, None)
        # Costs and the modifiers on them name this.
        self.points = next((e.get("id") for e in game_system.iter("costType")), "points")
        self.entries = [Entry(self, e, 0) for path in CHILDREN for e in root.iterfind(path)]

    def name_of(self, id: str | None) -> str:
        element = self.by_id.get(id)
        return "" if element is None else " ".join(element.get("name", "").split())


class Entry:
    """A selection entry or a group of them. A link is one with the entry that it leads to."""

    def __init__(self, catalogue: Catalogue, element: Element, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise ConversionError(f"“{element.get('name')}” is nested too deeply, or in itself.")
        target = catalogue.by_id.get(element.get("targetId"))
        self.catalogue, self._depth = catalogue, depth
        self.is_broken = element.tag == "entryLink" and target is None
        self._elements = [element] if target is None else [target, element]
        self.ids = frozenset(e.get("id", "") for e in self._elements)
        self.id = self._elements[0].get("id", "")
        self.name = catalogue.name_of(self.id) or element.get("name", "")
        self.is_group = self._elements[0].tag == "selectionEntryGroup"
        self.default = self._elements[0].get("defaultSelectionEntryId")
        self.book = catalogue.name_of(self._elements[0].get("publicationId"))
        self._shown: dict[Selected, bool] = {}
        self._found: dict[str, list[Element]] = {}
        self._modifiers = self._all("modifiers/modifier")

    def __repr__(self) -> str:
        return f"<Entry {self.name}>"

    @cached_property
    def children(self) -> list["Entry"]:
        return [Entry(self.catalogue, e, self._depth + 1) for p in CHILDREN for e in self._all(p)]

    @cached_property
    def category(self) -> str:
        """The id of its primary one. A link's own comes before its target's."""
        links = self._all("categoryLinks/categoryLink[@primary='true']")
        return links[-1].get("targetId", "") if links else ""

    @cached_property
    def conditions(self) -> Selected:
        """The ids that its own modifiers depend on."""
        return _named_by(self._modifiers) | self.conditions_of_figures

    @cached_property
    def conditions_of_figures(self) -> Selected:
        """Those that its price, rules and profiles depend on."""
        prices = [m for m in self._modifiers if m.get("field") == self.catalogue.points]
        return _named_by([*prices, *self._all("infoLinks"), *self._all("rules")])

    def descendants(self) -> Iterator["Entry"]:
        yield self
        for child in self.children:
            yield from child.descendants()

    def is_shown(self, selected: Selected) -> bool:
        if (key := selected & self.conditions) not in self._shown:
            self._shown[key] = is_shown(self._elements, key) and self.most(key) != 0
        return self._shown[key]

    def cost(self, selected: Selected) -> int:
        costs = self._all(f"costs/cost[@typeId='{self.catalogue.points}']")
        listed = number(costs[-1], "value") if costs else 0
        return self._modified(self.catalogue.points, listed, selected)

    def fewest(self, selected: Selected) -> int:
        return max(self._limits("min", selected), default=0)

    def most(self, selected: Selected) -> int | None:
        return min((n for n in self._limits("max", selected) if n >= 0), default=None)

    def most_in_platoon(self, selected: Selected) -> int | None:
        limits = self._limits("max", selected, WHOLE_PLATOON)
        return min((n for n in limits if n >= 0), default=None)

    def information(self, selected: Selected) -> Iterator[tuple[Element, str]]:
        """Its rules and profiles, each with what a modifier appends to its name."""
        for element in (e for p in ("infoLinks/*", "rules/*", "profiles/*") for e in self._all(p)):
            target = self.catalogue.by_id.get(element.get("targetId"), element)
            if is_shown([target, element], selected):
                appended = element.findall("modifiers/modifier[@type='append']")
                yield target, "".join(modifier.get("value", "") for modifier in appended)

    def _all(self, path: str) -> list[Element]:
        if path not in self._found:
            self._found[path] = [e for element in self._elements for e in element.iterfind(path)]
        return self._found[path]

    def _limits(
        self, kind: str, selected: Selected, scopes: tuple[str, ...] = ("parent", *WHOLE_PLATOON)
    ) -> Iterator[int]:
        for limit in self._constraints:
            if limit.get("type") == kind and limit.get("scope") in scopes:
                yield self._modified(limit.get("id"), number(limit, "value"), selected)

    @cached_property
    def _constraints(self) -> list[Element]:
        return self._all("constraints/constraint[@field='selections']")

    def _modified(self, field: str | None, value: int, selected: Selected) -> int:
        for modifier in self._modifiers:
            if modifier.get("field") == field and _applies(modifier, selected):
                change = number(modifier, "value")
                results = {"set": change, "increment": value + change, "decrement": value - change}
                value = results.get(modifier.get("type", ""), value)
        return value


def is_shown(elements: list[Element], selected: Selected) -> bool:
    """Of a thing and the link to it."""
    hidden = any(element.get("hidden") == "true" for element in elements)
    for element in elements:
        for modifier in element.iterfind("modifiers/modifier"):
            if modifier.get("field") == "hidden" and _applies(modifier, selected):
                hidden = modifier.get("value") == "true"
    return not hidden


def number(element: Element, key: str) -> int:
    with suppress(ValueError):
        if (value := float(element.get(key, ""))).is_integer():
            return int(value)
    raise ConversionError(f"A {element.tag} has “{element.get(key)}” where a whole number belongs.")


def _named_by(elements: list[Element]) -> Selected:
    return frozenset(each.get("childId", "") for top in elements for each in top.iter()) - {""}


def _applies(modifier: Element, selected: Selected) -> bool:
    repeats = (repeat.get("childId") for repeat in modifier.iterfind("repeats/repeat"))
    return all(id in selected for id in repeats) and _holds(modifier, selected)


def _holds(group: Element, selected: Selected) -> bool:
    results = []
    for condition in group.iterfind("conditions/condition"):
        if (compare := COMPARISONS.get(condition.get("type", ""))) is None:
            raise ConversionError(f"A condition is of the unknown type “{condition.get('type')}”.")
        count = int(condition.get("childId") in selected)
        results.append(compare(count, number(condition, "value")))
    results += [_holds(inner, selected) for inner in group.iterfind("conditionGroups/*")]
    return any(results) if group.get("type") == "or" else all(results)
