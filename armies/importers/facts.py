"""Lines about the force as a whole: 'Side: German', 'Total: 987/1000', 'Grand Palais, 1000pts'."""

import re
from typing import Any

from ..common.quoting import one_line
from ..engine import words
from ..engine.vocabulary import Code
from ..roster.notation import Label
from . import headings
from .draft import Skipped
from .drafting import Drafting
from .names import names_in
from .pieces import NUMBER, cut, number
from .spelling import key_of

SYNONYMS = {
    Label.FORCE: ("Name", "Force name", "Army name", "List", "List name", "Title", "Army"),
    Label.SCENARIO: ("Mission",),
    Label.SIDE: ("Nation", "Faction"),
    Label.POINTS: ("Points limit", "Limit", "Game size", "Budget", "Pts limit"),
    Label.TOTAL: ("Total points", "Total pts", "Total cost", "Grand total", "Points total", "Sum",
                  "Army total", "Force total", "Summe", "Gesamt", "Points", "Pts"),
}  # fmt: skip
LABELS = {key_of(name): label for label in Label for name in (label, *SYNONYMS.get(label, ()))}
FINDINGS = (Label.VERDICT, Label.PROBLEM, Label.HOUSE_RULE, Label.GIVEN, Label.CREDIT)
TALLY = re.compile(
    r"sub.?total|(?:platoon|section) total|(?:\d+ )?(?:order )?dice\b", re.IGNORECASE
)
# No game is smaller, so a bare number below this is not about points.
FEWEST_POINTS = 100
TERMS = {"points": "agreed points", "waived": "waived rules", "attacker": "role"}
ANSWERS = {"yes": True, "true": True, "y": True, "no": False, "false": False, "n": False}


def label_of(text: str) -> Label | None:
    return LABELS.get(key_of(text))


def read_fact(drafting: Drafting, line: int, source: str, label: Label, value: str) -> None:
    if label in FINDINGS and not drafting.own:
        drafting.skip(line, source, "Rivoli works this out for itself.")
        return
    if label in FINDINGS:
        drafting.findings.append(Skipped(line, f"{label}: {one_line(value)}", ""))
        return
    if label is Label.FORCE and not drafting.own and headings.side_named(value):
        label = Label.SIDE
    said = {"name": value} if label is Label.FORCE else _understood(drafting, label, value[:400])
    if said is None:
        drafting.skip(line, source, f"Its {label.lower()} was not understood.")
    else:
        _record(drafting, line, source, said)


def read_loose_facts(drafting: Drafting, line: int, source: str, text: str) -> bool:
    """Takes a line that names nothing but a side, a scenario and points."""
    if re.fullmatch(rf"(?i)=? ?(?:{NUMBER})(?: ?(?:/|of) ?\d[\d,.]*)? ?(?:pts?|points?)?\.?", text):
        if _is_a_units_number(drafting, text):
            return False
        label = Label.POINTS if drafting.at_top and len(_figures(text)) == 1 else Label.TOTAL
        read_fact(drafting, line, source, label, text)
        return True
    found = cut(text)
    said: dict[str, Any] = {"points": found.prices[0]} if found.prices else {}
    for piece in found.pieces:
        if scenario := headings.scenario_named(drafting.rulebook, piece.text):
            said["scenario"] = scenario
        elif side := headings.side_named(piece.text):
            said["side"] = side
        else:
            return False
    if not found.pieces or found.names or not drafting.at_top:
        return False
    _record(drafting, line, source, said)
    return True


def _is_a_units_number(drafting: Drafting, text: str) -> bool:
    """'222', '88' and '251/1' are units, where '1000', '222 pts' and '987/1000' are points."""
    if not re.fullmatch(r"\d{1,3}(?: ?/ ?\d{1,3})?", text):
        return False
    last = _figures(text)[-1]
    if drafting.at_top and is_game_size(last):
        return False
    return last < FEWEST_POINTS or names_in(drafting.rulebook).is_designation(text)


def is_game_size(points: int | None) -> bool:
    return bool(points and points % 250 == 0)


def _record(drafting: Drafting, line: int, source: str, said: dict[str, Any]) -> None:
    taken = []
    for key, value in said.items():
        known = getattr(drafting.draft, key)
        if key == "waived":
            drafting.set(waived=tuple(dict.fromkeys((*known, *value))))
        elif known and known != value and key != "total":
            drafting.skip(line, source, f"An earlier line gives the force's {key}.")
            continue
        else:
            drafting.set(**{key: value})
        figure = f" ({value:,})" if key in ("points", "total") else ""
        taken.append(TERMS.get(key, key) + figure)
    if taken:
        drafting.account_for(line, f"was read as the force's {words.listed(taken)}")


def _understood(drafting: Drafting, label: Label, value: str) -> dict[str, Any] | None:
    figures, plain = _figures(value), re.sub(r"\(.*\)", "", value).strip()
    said: dict[str, Any]
    match label:
        case Label.SCENARIO:
            said = {"scenario": headings.scenario_named(drafting.rulebook, plain)}
        case Label.SIDE:
            said = {"side": headings.side_named(plain)}
        case Label.SETTING:
            said = {"setting": headings.setting_named(plain)}
        case Label.ATTACKER:
            said = {"attacker": ANSWERS.get(plain.lower())}
        case Label.WAIVED:
            codes = {key_of(code): str(code) for code in Code}
            waived = [codes.get(key_of(word)) for word in re.split("[,;]", value) if word.strip()]
            said = {"waived": None if None in waived else waived}
        case Label.TOTAL if len(figures) > 1 and re.search(r"\d\D{0,8}(/|\bof\b) ?\d", value):
            said = {"total": figures[0], "points": figures[1]}
        case _:
            key = "total" if label is Label.TOTAL else "points"
            said = {key: figures[0] if figures and not re.match(r"[-−]\d", value) else None}
    return None if None in said.values() else said


def _figures(text: str) -> list[int]:
    joined = re.sub(r"(?<=\d)[\s'’](?=\d{3}\b)", "", text)
    return [number(figure) for figure in re.findall(NUMBER, joined)]
