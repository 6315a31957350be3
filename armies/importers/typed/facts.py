"""Lines about the force as a whole: 'Side: Axis', 'Total: 987/1000', 'Grand Palais, 1000pts'."""

import re
from typing import Any

from ...common.quoting import one_line
from ...engine.translation import gettext_lazy as _, pgettext_lazy
from ...engine.words import listed
from ...roster.notation import Label
from ..draft import Skipped
from ..names import headings
from ..names.spelling import key_of
from ..names.units import unit_names
from ..names.waivers import codes_named
from .draft_builder import DraftBuilder
from .tokens import NUMBER, number, tokenize

SYNONYMS = {
    Label.FORCE: ("Name", "Force name", "Army name", "List", "List name", "Title", "Army"),
    Label.SCENARIO: ("Mission",),
    Label.SIDE: ("Nation", "Faction"),
    Label.POINTS: ("Points limit", "Limit", "Game size", "Budget", "Pts limit"),
    Label.TOTAL: ("Total points", "Total pts", "Total cost", "Grand total", "Points total", "Sum",
                  "Army total", "Force total", "Summe", "Gesamt", "Points", "Pts"),
}  # fmt: skip
LABELS = {key_of(name): label for label in Label for name in (label, *SYNONYMS.get(label, ()))}
OF_COLLECTION = (Label.STAND_IN, Label.TO_BORROW)
FINDINGS = (
    Label.VERDICT,
    Label.PROBLEM,
    Label.HOUSE_RULE,
    Label.GIVEN,
    Label.CREDIT,
    *OF_COLLECTION,
)
TALLY = re.compile(r"(?i)sub.?total|(?:platoon|section) total|(?:\d+ )?(?:order )?dice\b")
# No game is smaller, so a bare number below this is not about points.
MIN_POINTS = 100
# In characters. A force may waive every rule.
MAX_FACT, MAX_WAIVED = 400, 1000
WORKED_OUT = _("Rivoli works this out for itself.")
NOT_UNDERSTOOD = {
    Label.SCENARIO: _("Its scenario was not understood."),
    Label.SIDE: _("Its side was not understood."),
    Label.POINTS: _("Its agreed points was not understood."),
    Label.ATTACKER: _("Its attacker was not understood."),
    Label.SETTING: _("Its setting was not understood."),
    Label.WAIVED: _("What it waives was not understood."),
    Label.TOTAL: _("Its total was not understood."),
}
REPEATED = {
    "name": _("An earlier line gives the force's name."),
    "scenario": _("An earlier line gives the force's scenario."),
    "side": _("An earlier line gives the force's side."),
    "points": _("An earlier line gives the force's points."),
    "attacker": _("An earlier line gives the force's attacker."),
    "setting": _("An earlier line gives the force's setting."),
}
FIELD_NAMES = {
    "name": pgettext_lazy("the force's", "name"),
    "scenario": pgettext_lazy("the force's", "scenario"),
    "side": pgettext_lazy("the force's", "side"),
    "points": pgettext_lazy("the force's", "agreed points ({value:,})"),
    "attacker": pgettext_lazy("the force's", "role"),
    "setting": pgettext_lazy("the force's", "setting"),
    "waived": pgettext_lazy("the force's", "waived rules"),
    "total": pgettext_lazy("the force's", "total ({value:,})"),
}
ANSWERS = {"yes": True, "true": True, "y": True, "no": False, "false": False, "n": False}


def label_of(text: str) -> Label | None:
    return LABELS.get(key_of(text))


def read_fact(builder: DraftBuilder, line: int, source: str, label: Label, value: str) -> None:
    if label in OF_COLLECTION and builder.is_export:
        # They were true of the exporter's collection, which no force holds.
        return
    if label in FINDINGS:
        if builder.is_export:
            builder.findings.append(Skipped(line, f"{label}: {one_line(value)}", ""))
        else:
            builder.skip(line, source, WORKED_OUT)
        return
    may_be_side = label is Label.FORCE and not builder.is_export
    if may_be_side and headings.side_named(builder.rulebook, value):
        label = Label.SIDE
    short = value[: MAX_WAIVED if label is Label.WAIVED else MAX_FACT]
    values = {"name": value} if label is Label.FORCE else _understood(builder, label, short)
    if values is None:
        builder.skip(line, source, NOT_UNDERSTOOD[label])
    else:
        _record(builder, line, source, values)


def read_loose_facts(builder: DraftBuilder, line: int, source: str, text: str) -> bool:
    """Takes a line that names nothing but a side, a scenario and points."""
    if re.fullmatch(rf"(?i)=? ?(?:{NUMBER})(?: ?(?:/|of) ?\d[\d,.]*)? ?(?:pts?|points?)?\.?", text):
        if _is_a_units_number(builder, text):
            return False
        label = Label.POINTS if builder.at_top and len(_figures(text)) == 1 else Label.TOTAL
        read_fact(builder, line, source, label, text)
        return True
    found = tokenize(text)
    values: dict[str, Any] = {"points": found.prices[0]} if found.prices else {}
    for token in found.tokens:
        if scenario := headings.scenario_named(builder.rulebook, token.text):
            values["scenario"] = scenario
        elif side := headings.side_named(builder.rulebook, token.text):
            values["side"] = side
        else:
            return False
    if not found.tokens or found.names or not builder.at_top:
        return False
    _record(builder, line, source, values)
    return True


def _is_a_units_number(builder: DraftBuilder, text: str) -> bool:
    """'222', '88' and '251/1' are units, where '1000', '222 pts' and '987/1000' are points."""
    if not re.fullmatch(r"\d{1,3}(?: ?/ ?\d{1,3})?", text):
        return False
    last = _figures(text)[-1]
    if builder.at_top and is_game_size(last):
        return False
    return last < MIN_POINTS or unit_names(builder.rulebook).is_designation(text)


def is_game_size(points: int | None) -> bool:
    return bool(points and points % 250 == 0)


def _record(builder: DraftBuilder, line: int, source: str, values: dict[str, Any]) -> None:
    taken = []
    for key, value in values.items():
        known = getattr(builder.draft, key)
        if key == "waived":
            builder.set(waived=tuple(dict.fromkeys((*known, *value))))
        elif known and known != value and key != "total":
            builder.skip(line, source, REPEATED[key])
            continue
        else:
            builder.set(**{key: value})
        taken.append(FIELD_NAMES[key].format(value=value))
    if taken:
        remark = _("Line {line} was read as the force's {fields}.", line=line, fields=listed(taken))
        builder.explain(remark)


def _understood(builder: DraftBuilder, label: Label, value: str) -> dict[str, Any] | None:
    figures, plain = _figures(value), re.sub(r"\(.*\)", "", value).strip()
    values: dict[str, Any]
    match label:
        case Label.SCENARIO:
            values = {"scenario": headings.scenario_named(builder.rulebook, plain)}
        case Label.SIDE:
            values = {"side": headings.side_named(builder.rulebook, plain)}
        case Label.SETTING:
            values = {"setting": headings.setting_named(builder.rulebook, plain)}
        case Label.ATTACKER:
            values = {"attacker": ANSWERS.get(plain.lower())}
        case Label.WAIVED:
            waived = list(codes_named(value).values())
            values = {"waived": None if None in waived else waived}
        case Label.TOTAL if len(figures) > 1 and re.search(r"\d\D{0,8}(/|\bof\b) ?\d", value):
            values = {"total": figures[0], "points": figures[1]}
        case _:
            key = "total" if label is Label.TOTAL else "points"
            values = {key: figures[0] if figures and not re.match(r"[-−]\d", value) else None}
    return None if None in values.values() else values


def _figures(text: str) -> list[int]:
    joined = re.sub(r"(?<=\d)[\s'’](?=\d{3}\b)", "", text)
    return [number(figure) for figure in re.findall(NUMBER, joined)]
