"""Lines about the force as a whole: 'Side: Axis', 'Total: 987/1000', 'Grand Palais, 1000pts'."""

import re
from typing import Any

from ...common.quoting import one_line, unquote
from ...engine.document import limits
from ...engine.document.errors import printable
from ...engine.translation import gettext_lazy as _
from ...roster.notation import Label, army_rule_named, labelled, term_named
from ..draft import Skipped
from ..names import headings
from ..names.scopes import scopes_of
from ..names.spelling import key_of
from ..names.units import unit_names
from ..names.vocabulary import BY_LANGUAGE, export_words, merged, own_words, per_language
from ..names.waivers import codes_named
from .draft_builder import WORKED_OUT, DraftBuilder
from .layout import Line
from .tokens import NUMBER, POINTS, number, tokenize

LABELLED = re.compile(r"([^\W\d][\w '’\u0300-\u036f]{1,24}?)\s?(?:[:=]\s*|(?=[-–(\[,|. ]*\d))(.*)")
OF_COLLECTION = (Label.STAND_IN, Label.TO_BORROW)
FINDINGS = (Label.VERDICT, Label.PROBLEM, Label.HOUSE_RULE, Label.GIVEN, Label.CREDIT)
TALLY = re.compile(
    r"(?i)s(?:ub|ous).?total|(?:platoon|section) total|(?:\d+ )?(?:order )?dice\b"
    r"|\d+ ?(?:pts|points) (?:left|remaining|spare|over)\b"
    + "".join(f"|{pattern}" for pattern in own_words("language", "tally", BY_LANGUAGE))
)
FIGURE = rf"(?:[1-9]0? \d{{3}}|{NUMBER})"
BARE_POINTS = re.compile(
    rf"(?i)=? ?\(?{FIGURE}(?: ?(?:/|of) ?{FIGURE})? ?(?:{POINTS})?\)?(?:\W*(?:in )?total)?\.?"
)
# No game is smaller, so a bare number below this is not about points.
MIN_POINTS = 100
# In characters. A force may waive every rule.
MAX_FACT = 1000
READ_AS = {
    "name": _("Line {line} is a title: “{value}” was taken as the force's name."),
    "points": _("Line {line} was read as the agreed points ({value})."),
    "total": _("Line {line} was read as the total ({value})."),
}
# A further line adds to these.
LISTS = ("waived", "army_rules")
ANSWERS = dict.fromkeys((*export_words("yes"), "true", "y"), True)
ANSWERS |= dict.fromkeys((*export_words("no"), "false", "n"), False)


@per_language
def _labels() -> dict[str, Label]:
    synonyms = merged("labels")
    exported = {key_of(name): label for label in Label for name in own_words("export", label)}
    return exported | {
        key_of(n): label for label in Label for n in (label, *synonyms.get(label, ()))
    }


def label_of(text: str) -> Label | None:
    return _labels().get(key_of(text))


def is_game_size(points: int | None) -> bool:
    return bool(points and points % 250 == 0)


def read_labelled(builder: DraftBuilder, line: int, source: str, text: str) -> bool:
    found = LABELLED.match(text)
    if TALLY.match(text):
        builder.skip(line, source, WORKED_OUT)
        return True
    has_men = not builder.is_export and re.search(r"\d ?m[ae]n\b", text[:30])
    if not (found and (label := label_of(found[1]))) or has_men:
        return False
    if found[1].capitalize() in export_words("Name") and unit_names(builder.rulebook).by_name(
        found[2]
    ):
        return False
    if builder.at_top and re.fullmatch("(?i)pts|points", found[1]) and "/" not in found[2]:
        label = Label.POINTS
    if label not in (*FINDINGS, *OF_COLLECTION):
        builder.count_against_limits("")
    value = unquote(found[2].strip()) if label is Label.FORCE else found[2]
    read_fact(builder, line, source, label, value, found[1])
    return True


def read_fact(
    builder: DraftBuilder, line: int, source: str, label: Label, value: str, written: str = ""
) -> None:
    """`written` is the label in the list's own words."""
    if label in (*FINDINGS, *OF_COLLECTION) and not builder.is_export:
        builder.skip(line, source, WORKED_OUT)
    elif label in FINDINGS:
        builder.findings.append(Skipped(line, labelled(written, one_line(value)), ""))
    # What was true of the exporter's collection is in no force.
    elif label not in OF_COLLECTION:
        values = _understood(builder, label, value if label is Label.FORCE else value[:MAX_FACT])
        if None in values.values():
            builder.skip(line, source, _("What it says of the force was not understood."))
        else:
            record(builder, line, source, values)


def read_terms(builder: DraftBuilder, line: Line) -> bool:
    """Takes a line that has a label, only points or, above the units, a side and a scenario."""
    if read_labelled(builder, line.number, line.source, line.text):
        return True
    if BARE_POINTS.fullmatch(line.text) and not _is_a_units_number(builder, line.text):
        is_limit = (
            builder.at_top and len(_figures(line.text)) == 1 and "total" not in line.text.lower()
        )
        label = Label.POINTS if is_limit else Label.TOTAL
        read_fact(builder, line.number, line.source, label, line.text)
        return True
    if rule := headings.army_rule_named(builder.rulebook, line.text):
        record(builder, line.number, line.source, {"army_rules": [rule]})
        return True
    values = _terms(builder, line.text) if builder.at_top else {}
    if values and "name" not in values:
        record(builder, line.number, line.source, values)
    return bool(values) and "name" not in values


def read_title(builder: DraftBuilder, line: Line) -> None:
    """'Kampfgruppe Weber - Grand Palais - 1000pts'. A later one may still give the points."""
    values = _terms(builder, line.text)
    if builder.draft.name and len(values) > 1:
        values.pop("name", None)
    record(builder, line.number, line.source, values)


def record(builder: DraftBuilder, line: int, source: str, values: dict[str, Any]) -> None:
    for key, value in values.items():
        known = getattr(builder.draft, key)
        if known and known != value and key not in (*LISTS, "total"):
            builder.skip(line, source, _("An earlier line says this of the force."))
        else:
            builder.set(**{key: tuple(dict.fromkeys((*known, *value))) if key in LISTS else value})
            remark = READ_AS.get(key, _("Line {line} was read as one of the force's terms."))
            shown = value if isinstance(value, int) else printable(str(value))
            builder.explain(remark.format(line=line, value=shown))


def _terms(builder: DraftBuilder, text: str) -> dict[str, Any]:
    """What the parts of a title give. Those that name nothing else are the force's name."""
    line = tokenize(re.sub(rf"(?i)(?<![\w.-])([1-9]) (\d{{3}} ?{POINTS})", r"\1\2", text))
    values: dict[str, Any] = {}
    parts, price = re.split(r"( [-–—|] |, |: | \()", line.unpriced), line.price
    if price is None and (
        bare := re.fullmatch(r"([1-9]\d?[ ,.]?\d[05]0|[2-9][05]0)\)?", parts[-1])
    ):
        price, parts = number(bare[1]), parts[:-2]
    if price is not None:
        values["points" if price % 50 == 0 else "total"] = price
    name = ""
    for mark, part in zip(["", *parts[1::2]], parts[::2], strict=False):
        if scenario := headings.scenario_named(builder.rulebook, part):
            values["scenario"] = scenario
        elif side := headings.side_named(builder.rulebook, part):
            values["side"] = side
        elif rule := headings.army_rule_named(builder.rulebook, part.rstrip(")")):
            values["army_rules"] = [rule]
        else:
            name += mark + part if name else part
    if name := " ".join((*line.names, name)).strip():
        values["name"] = name[: limits.NAME * 2]
    return values


def _is_a_units_number(builder: DraftBuilder, text: str) -> bool:
    """'222', '88' and '251/1' are units, where '1000', '222 pts' and '987/1000' are points."""
    if not re.fullmatch(r"\d{1,3}(?: ?/ ?\d{1,3})?", text):
        return False
    last = _figures(text)[-1]
    if builder.at_top and is_game_size(last):
        return False
    return last < MIN_POINTS or unit_names(builder.rulebook).is_designation(text)


def _understood(builder: DraftBuilder, label: Label, value: str) -> dict[str, Any]:
    rulebook, plain = builder.rulebook, re.sub(r"\(.*\)", "", value[:MAX_FACT]).strip()
    if builder.is_export and label in (Label.SCENARIO, Label.SIDE, Label.SETTING):
        plain = term_named(rulebook, label, plain)
    sides = scopes_of(rulebook).everything if builder.is_export else rulebook
    figures, side = _figures(value[:MAX_FACT]), headings.side_named(sides, plain)
    match label:
        case Label.FORCE:
            return {"side": side} if side and not builder.is_export else {"name": value}
        case Label.SCENARIO:
            return {"scenario": headings.scenario_named(rulebook, plain)}
        case Label.SIDE:
            return {"side": side}
        case Label.SETTING:
            return {"setting": headings.setting_named(rulebook, plain)}
        case Label.ATTACKER:
            return {"attacker": ANSWERS.get(plain.lower())}
        case Label.ARMY_RULES:
            rules = [
                army_rule_named(rulebook, builder.draft.side, name)
                or headings.army_rule_named(rulebook, name)
                for name in map(str.strip, re.split("[,;]", plain))
            ]
            return {"army_rules": None if None in rules else rules}
        case Label.WAIVED:
            waived = list(codes_named(value).values())
            return {"waived": None if None in waived else waived}
        case Label.TOTAL if len(figures) > 1 and re.search(r"\d\D{0,8}(/|\bof|\bsur) ?\d", value):
            return {"total": figures[0], "points": figures[1]}
        case Label.TOTAL if builder.is_export and figures and value.startswith("-"):
            return {"total": -figures[0]}
    key = "total" if label is Label.TOTAL else "points"
    return {key: figures[0] if figures and not re.match(r"[-−]\d", value) else None}


def _figures(text: str) -> list[int]:
    joined = re.sub(r"(?<=\d)[\s'’](?=\d{3}(?!\d))", "", text)
    return [number(figure) for figure in re.findall(NUMBER, joined)]
