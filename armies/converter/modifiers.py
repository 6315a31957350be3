"""BattleScribe's modifiers and their conditions.

A `Selected` holds the ids of what a roster has: its theatre, its kind of platoon, and so on.
"""

import operator
from collections.abc import Callable, Iterable
from contextlib import suppress
from xml.etree.ElementTree import Element

from .files import ConversionError

Selected = frozenset[str]

MAX_NUMBER = 1_000_000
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


def number(element: Element, key: str) -> int:
    text = element.get(key, "")
    with suppress(ValueError):
        if (value := float(text)).is_integer() and abs(value) <= MAX_NUMBER:
            return int(value)
    raise ConversionError(
        f"A {element.tag} has “{text[:20]}” where a whole number up to {MAX_NUMBER:,} belongs."
    )


def modified(value: int, modifiers: Iterable[Element], selected: Selected) -> int:
    for modifier in modifiers:
        if _applies(modifier, selected):
            match modifier.get("type"):
                case "set":
                    value = number(modifier, "value")
                case "increment":
                    value += number(modifier, "value")
                case "decrement":
                    value -= number(modifier, "value")
    return value


def is_shown(elements: list[Element], selected: Selected) -> bool:
    """Of a thing and the link to it."""
    hidden = any(element.get("hidden") == "true" for element in elements)
    for element in elements:
        for modifier in element.iterfind("modifiers/modifier"):
            if modifier.get("field") == "hidden" and _applies(modifier, selected):
                hidden = modifier.get("value") == "true"
    return not hidden


def named_by(elements: Iterable[Element]) -> Selected:
    """The ids that the conditions inside them count."""
    return frozenset(each.get("childId", "") for top in elements for each in top.iter()) - {""}


def _applies(modifier: Element, selected: Selected) -> bool:
    repeats = (repeat.get("childId") for repeat in modifier.iterfind("repeats/repeat"))
    return all(id in selected for id in repeats) and _holds(modifier, selected)


def _holds(group: Element, selected: Selected) -> bool:
    results = [_is_met(each, selected) for each in group.iterfind("conditions/condition")]
    results += [_holds(inner, selected) for inner in group.iterfind("conditionGroups/*")]
    return any(results) if group.get("type") == "or" else all(results)


def _is_met(condition: Element, selected: Selected) -> bool:
    kind, counted = condition.get("type", ""), condition.get("childId")
    if kind not in COMPARISONS:
        raise ConversionError(f"A condition is of the unknown type “{kind[:20]}”.")
    # Nothing is inside itself.
    count = counted in selected and counted != condition.get("scope")
    return COMPARISONS[kind](int(count), number(condition, "value"))
