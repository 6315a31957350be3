"""Checks a chart, whether it came by form, spreadsheet or API."""

import re
from dataclasses import fields, replace
from itertools import pairwise
from typing import Any

from armies.engine import words
from armies.engine.document.errors import quoted
from armies.engine.suggestions import advice
from armies.engine.vocabulary import SIDES

from . import rules
from .chart import Chart, Group, Row
from .reading import Reader, is_blank

# A form with this many rows stays within the 1,000 fields that Django will read.
MOST = {"firefights": 20, "groups": 90}
KEYS = {"firefights": [f.name for f in fields(Row)], "groups": [f.name for f in fields(Group)]}
SEPARATORS = re.compile(r"[,;|\n]")
SYNONYMS = {
    rules.GERMAN: "germans|germany|ger|deutsch|allemand",
    rules.FRENCH: "france|fr|francais",
    rules.INFANTRY: "inf",
    rules.VEHICLES: "vehicle|afvs?|tanks?|armou?r",
    rules.GUNS: r"(5/8\W*)?guns?|5/8\W*",
}


def read_chart(data: Any, earlier: Chart | None = None) -> Chart:
    """A group with no `id` takes that of its namesake in the `earlier` chart."""
    read = Reader()
    chart = read.object(data, "", KEYS)
    rows = {key: read.list(chart.get(key), key) for key in KEYS}
    for key, most in MOST.items():
        if not 0 < len(rows[key]) <= most:
            read.fault(key, f"A chart needs 1 to {most} {key}, and this has {len(rows[key])}.")
    read.finish()
    groups = [_group(read, row, f"groups[{n}]") for n, row in enumerate(rows["groups"])]
    groups = _settled(read, groups, earlier.groups if earlier else [])
    firefights = [
        _row(read, row, f"firefights[{n}]", groups) for n, row in enumerate(rows["firefights"])
    ]
    _check_order(read, [row.date for row in firefights])
    read.finish()
    return Chart(firefights, groups)


def usual_word(value: Any) -> Any:
    """'Tanks' gives 'vehicles'."""
    word = words.folded(value.strip()[:40]) if isinstance(value, str) else ""
    known = (usual for usual, others in SYNONYMS.items() if re.fullmatch(f"{usual}|{others}", word))
    return next(known, value)


def _group(read: Reader, data: Any, path: str) -> Group:
    row = read.object(data, path, KEYS["groups"])
    group = Group(
        id=read.text(row.get("id"), f"{path}.id"),
        name=read.name(row.get("name"), f"{path}.name"),
        side=read.choice(usual_word(row.get("side")), f"{path}.side", SIDES),
        parent=read.name(row.get("parent"), f"{path}.parent"),
        cost=read.count(row.get("cost"), f"{path}.cost", required=True),
        kind=read.choice(usual_word(row.get("kind")), f"{path}.kind", rules.KINDS),
        b1_bis=read.count(row.get("b1_bis"), f"{path}.b1_bis", 50),
        pioniers=read.count(row.get("pioniers"), f"{path}.pioniers", 50),
        elite=read.tick(row.get("elite"), f"{path}.elite"),
    )
    if SEPARATORS.search(group.parent):
        read.fault(f"{path}.parent", "A group has one parent, with no comma, semicolon or bar.")
    tanks = (("b1_bis", "B1-bis", rules.FRENCH), ("pioniers", "a Pionier Pz 1", rules.GERMAN))
    for key, tank, side in tanks if group.side and group.kind else ():
        if getattr(group, key) and (group.side, group.kind) != (side, rules.VEHICLES):
            read.fault(f"{path}.{key}", f"Only a {side.title()} group of vehicles has {tank}.")
    return group


def _settled(read: Reader, groups: list[Group], earlier: list[Group]) -> list[Group]:
    """Gives each group an id, and each parent one spelling and one answer to 'elite?'."""
    ids = {(group.side, words.folded(group.name)): group.id for group in earlier}
    elite = {(group.side, words.folded(group.parent)) for group in groups if group.elite}
    claimed = {(group.side, group.id) for group in groups}
    spellings: dict[tuple[str, str], str] = {}
    settled: list[Group] = []
    for index, group in enumerate(groups):
        side, name, parent = group.side, words.folded(group.name), words.folded(group.parent)
        before = [other for other in settled if other.side == side]
        if name and name in (words.folded(other.name) for other in before):
            read.fault(f"groups[{index}].name", f"This side has two of {quoted(group.name)}.")
        id = group.id or ids.get((side, name)) or "-".join(re.findall(r"\w+", name)) or "group"
        while id in (other.id for other in before) or (id != group.id and (side, id) in claimed):
            id += "-2"
        spelling = spellings.setdefault((side, parent), group.parent)
        settled.append(replace(group, id=id, parent=spelling, elite=(side, parent) in elite))
    return settled


def _row(read: Reader, data: Any, path: str, groups: list[Group]) -> Row:
    row = read.object(data, path, KEYS["firefights"])
    typed = read.name(row.get("date"), f"{path}.date")
    values: dict[str, Any] = {"date": rules.date_of(typed) or ""}
    if typed and not values["date"]:
        read.fault(f"{path}.date", f"Expected a date such as 15AMa or 16PMb, not {quoted(typed)}.")
    for side in SIDES:
        values[f"{side}_cp"] = read.count(row.get(f"{side}_cp"), f"{path}.{side}_cp", required=True)
        known = {words.folded(g.parent): g.parent for g in groups if g.side in (side, "")}
        for key in (f"{side}_parents", f"{side}_withdraws"):
            values[key] = _parents(read, row.get(key), f"{path}.{key}", known)
    return Row(**values)


def _parents(read: Reader, value: Any, path: str, known: dict[str, str]) -> list[str]:
    given = SEPARATORS.split(value) if isinstance(value, str) else read.list(value, path)
    parents = []
    for name in (read.name(each, path) for each in given if not is_blank(each)):
        if parent := known.get(words.folded(name)):
            parents.append(parent)
        elif name:
            hint = advice(name, list(known.values()))
            read.fault(path, f"No group of this side has the parent {quoted(name)}{hint}")
    return list(dict.fromkeys(parents))


def _check_order(read: Reader, dates: list[str]) -> None:
    for index, (before, date) in enumerate(pairwise(dates), 1):
        if before and date and rules.date_order(date) <= rules.date_order(before):
            message = f"{date} follows {before}. List each firefight once, in order."
            read.fault(f"firefights[{index}].date", message)
