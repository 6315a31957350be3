"""How the text and the CSV write a force's choices, so that the importer can read them back.

Their keywords are a file format: each translation of one is in the importer's vocabulary too.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import StrEnum
from functools import lru_cache
from unicodedata import normalize

from ..common.quoting import one_line, quote
from ..engine.caching import edition_cache
from ..engine.catalogue import Option, UnitType
from ..engine.dictionary import Dictionary
from ..engine.grammar import in_english
from ..engine.labels import RULE_WORDS
from ..engine.resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit
from ..engine.rulebook import Rulebook
from ..engine.rules import Selector
from ..engine.translation import (
    ENGLISH_GRAMMAR,
    Text,
    active_grammar,
    gettext as _,
    ngettext,
    pgettext,
    pgettext_lazy,
)
from ..engine.verdict import Verdict
from ..engine.vocabulary import DEFAULT_SETTING
from . import loadout
from .lines import Roster

EMPLACEMENTS = "Emplacements"
HOUSE_PRICE = "house price"
HOUSE_ATTRITION = "house attrition"
WAIVED = "waived"
# In characters. The catalogue's longer texts are not names.
MAX_NAME = 200
MAX_TRANSLATION = 100
PLAIN_MARKS = (
    {"’": "'", "×": "x", "œ": "oe"} | dict.fromkeys("“”«»", '"') | dict.fromkeys("–—−", "-")
)
ACCENT = re.compile("[\u0300-\u036f]")
# A translation that the importer takes whole: no markup, formula, count or price, and few commas.
WORDS = r"[^\W_](?:[^\W_]|[’'./&+×°()-]|\s(?![\s-]))*"
PLAIN_NAME = re.compile(rf"(?!\d+(?:[.)]\s|\s?[×x]\s)|(?:o|\w\))\s){WORDS}(?:, ?{WORDS}){{0,3}}")


class Label(StrEnum):
    """What a line says about the force as a whole."""

    FORCE = "Force"
    SCENARIO = "Scenario"
    SIDE = "Side"
    POINTS = "Agreed points"
    ATTACKER = "Attacker"
    SETTING = "Setting"
    ARMY_RULES = "Army rules"
    WAIVED = "Waived"
    TOTAL = "Total"
    # The rest are worked out, and choose nothing.
    VERDICT = "Verdict"
    PROBLEM = "Problem"
    HOUSE_RULE = "House rule"
    GIVEN = "Free with the scenario"
    CREDIT = "Credit"
    # These follow from the owner's collection too.
    STAND_IN = "Counts as"
    TO_BORROW = "To borrow"


LABEL_WORDS = {
    Label.FORCE: pgettext_lazy("export", "Force"),
    Label.SCENARIO: pgettext_lazy("export", "Scenario"),
    Label.SIDE: pgettext_lazy("export", "Side"),
    Label.POINTS: pgettext_lazy("export", "Agreed points"),
    Label.ATTACKER: pgettext_lazy("export", "Attacker"),
    Label.SETTING: pgettext_lazy("export", "Setting"),
    Label.ARMY_RULES: pgettext_lazy("export", "Army rules"),
    Label.WAIVED: pgettext_lazy("export", "Waived"),
    Label.TOTAL: pgettext_lazy("export", "Total"),
    Label.VERDICT: pgettext_lazy("export", "Verdict"),
    Label.PROBLEM: pgettext_lazy("export", "Problem"),
    Label.HOUSE_RULE: pgettext_lazy("export", "House rule"),
    Label.GIVEN: pgettext_lazy("export", "Free with the scenario"),
    Label.CREDIT: pgettext_lazy("export", "Credit"),
    Label.STAND_IN: pgettext_lazy("export", "Counts as"),
    Label.TO_BORROW: pgettext_lazy("export", "To borrow"),
}


def labelled(label: Text, text: Text) -> str:
    return pgettext("export", "{label}: {text}", label=label, text=text)


def unaccented(text: str) -> str:
    """In lower case. Far quicker than `folded`, on a long text."""
    return text.lower() if text.isascii() else ACCENT.sub("", normalize("NFKD", text.lower()))


def gist(text: str) -> str:
    """What is left once a mail client has been at its accents, apostrophes and spaces."""
    plain = "".join(unaccented(text).split())
    for mark, plainer in () if plain.isascii() else PLAIN_MARKS.items():
        plain = plain.replace(mark, plainer)
    return plain


def english_names(rulebook: Rulebook, translated: str) -> list[str]:
    """Those that the rulebook's dictionaries translate so. Several may have one translation."""
    if not rulebook.dictionaries or len(translated) > MAX_NAME:
        return []
    dictionaries = rulebook.dictionaries.values()
    return [name for each in dictionaries for name in _english_of(each, translated)]


@edition_cache(maxsize=1024)
def _english_of(dictionary: Dictionary, translated: str) -> Sequence[str]:
    """A list repeats its names."""
    return _english_by_gist(dictionary).get(gist(translated), ())


@edition_cache(maxsize=8)
def _english_by_gist(dictionary: Dictionary) -> Mapping[str, Sequence[str]]:
    found: dict[str, list[str]] = {}
    phrases = dictionary.phrases.items()
    names = {e: p for e, p in phrases if len(p) <= MAX_NAME and e[-1:] != "." and "\0" not in p}
    # All at once is several times quicker.
    for english, key in zip(names, gist("\0".join(names.values())).split("\0"), strict=False):
        found.setdefault(key, []).append(english)
    return found


def readable(name: str) -> str:
    """A name of the catalogue, in English if its translation would not read back."""
    english = in_english(name)
    return (
        name if name == english or (len(name) <= MAX_TRANSLATION and _is_plain(name)) else english
    )


@lru_cache(maxsize=1024)
def _is_plain(name: str) -> bool:
    return bool(PLAIN_NAME.fullmatch(name)) and name.count("(") == name.count(")")


def _named_among(rulebook: Rulebook, name: str, english: Collection[str]) -> str:
    """The one of those that it is, or translates. Any other name stays as it is."""
    if name in english:
        return name
    return next((each for each in english_names(rulebook, name) if each in english), name)


def term_named(rulebook: Rulebook, label: Label, name: str) -> str:
    """The English name of a side, a setting or a scenario."""
    english = rulebook.english
    rows = english.sides.values() if label is Label.SIDE else english.terms.values()
    names = english.settings.values() if label is Label.SETTING else [row.name for row in rows]
    return _named_among(rulebook, name, names)


def _term(rulebook: Rulebook, label: Label, name: str) -> str:
    """What follows a term in brackets is a remark."""
    is_clear = "(" not in name and term_named(rulebook, label, name) == in_english(name)
    return readable(name) if is_clear else in_english(name)


def emplacement_named(rulebook: Rulebook, name: str) -> str:
    """Its English name."""
    return _named_among(rulebook, name, [e.name for e in rulebook.english.emplacements.values()])


def emplacement_name(rulebook: Rulebook, name: str) -> str:
    """In English, where its translation would mean a unit or another emplacement."""
    is_clear = emplacement_named(rulebook, name) == in_english(name)
    is_clear &= not (re.search("[,(]", name) or units_named(rulebook, name))
    return readable(name) if is_clear else in_english(name)


def tag(id: str) -> str:
    return f"[#{id if re.fullmatch('[A-Za-z0-9_-]+', id) else quote(id)}]"


@edition_cache(maxsize=2)
def _units_by_name(rulebook: Rulebook) -> Mapping[str, list[UnitType]]:
    """By each name and alias, in lower case."""
    found: dict[str, list[UnitType]] = {}
    for unit_type in rulebook.unit_types.values():
        for name in {each.casefold() for each in (unit_type.name, *unit_type.aliases)}:
            found.setdefault(name, []).append(unit_type)
    return found


def units_named(rulebook: Rulebook, name: str) -> list[UnitType]:
    """As the English rulebook has them. An English name comes before a translated one."""
    by_name = _units_by_name(rulebook.english)

    def named(*names: str) -> list[UnitType]:
        return [u for each in names for u in by_name.get(each.casefold(), ()) if u.name == each]

    return named(name) or named(*english_names(rulebook, name))


def unit_name(resolved: ResolvedForce, unit: ResolvedUnit) -> str:
    """The catalogue's name, with the army where the platoon doesn't tell whose Truck it is."""
    unit_type, slots = unit.unit_type, resolved.platoons[unit.platoon].rules.slots.values()
    rulebook, english = resolved.rulebook, in_english(unit_type.name)
    name = readable(unit_type.name)
    namesakes = _units_by_name(rulebook.english).get(english.casefold(), [])
    if unit_type.slug in rulebook.unit_types and name != english:
        alike = units_named(rulebook, name)
        # Its translation may be another unit's English name, or serve two units of one army.
        is_clear = {each.name for each in alike if each.army == unit_type.army} == {english}
        name, namesakes = (name, namesakes + alike) if is_clear else (english, namesakes)
    rivals = [other.slug for other in namesakes if other.slug != unit_type.slug]
    on_offer = any(slug in slot.units for slot in slots for slug in rivals)
    if unit.listed and rivals and (on_offer or not unit.offer.slot):
        army = rulebook.armies[unit_type.army]
        meant = _named_among(rulebook, army, rulebook.english.armies.values())
        is_clear = "(" not in army and meant == in_english(army)
        return f"{name} ({readable(army) if is_clear else in_english(army)})"
    return name


def selector_name(resolved: ResolvedForce, platoon: ResolvedPlatoon) -> str:
    """Its slug, where its name would mean another."""
    selector = platoon.rules.selector
    name = readable(selector.name)
    meant = selector_named(resolved.rulebook, resolved.force.side, name)
    return selector.slug if meant and meant.slug != selector.slug else name


def selector_named(rulebook: Rulebook, side: str | None, name: str) -> Selector | None:
    """Several sides have a 1944 Normandy."""
    every = rulebook.english.selectors.values()
    named = [each for each in every if name in (each.name, each.slug)]
    if not named and (meant := english_names(rulebook, name)):
        named = [each for each in every if each.name in meant]
    return min(named, key=lambda each: each.side != side, default=None)


def options(resolved: ResolvedForce, unit: ResolvedUnit) -> list[str]:
    """By slug, where a name would mean another of the unit's options."""
    written = []
    for line in loadout.option_lines(unit):
        name = readable(line.name)
        meant = option_named(resolved.rulebook, unit.offer.options, name)
        name = name if meant in (line.slug, None) else line.slug
        written.append(loadout.times(line.count, name))
    return written


def option_named(rulebook: Rulebook, offered: Mapping[str, Option], name: str) -> str | None:
    """An English name comes before a translated one."""
    known = _options_by_name(rulebook.english)
    names = [name] if name in known else [name, *english_names(rulebook, name)]
    for slug, option in offered.items():
        if in_english(option.name) in names:
            return slug
    return next(filter(None, map(known.get, names)), None)


@edition_cache(maxsize=2)
def _options_by_name(rulebook: Rulebook) -> Mapping[str, str]:
    """The slug of the catalogue's first option with each name, and with each slug."""
    own = [option for each in rulebook.unit_types.values() for option in each.options.values()]
    every = [*own, *reversed([*rulebook.options.values()])]
    return {name: each.slug for each in reversed(every) for name in (each.name, each.slug)}


def ride(unit: ResolvedUnit) -> str:
    """'Truck [#u7]': the name is for people, and the tag settles which."""
    return f"{readable(unit.vehicle.unit_type.name)} {tag(unit.vehicle.id)}" if unit.vehicle else ""


def terms(resolved: ResolvedForce) -> Iterator[tuple[Label, str]]:
    """What the players agreed before the force was picked."""
    force = resolved.force
    unused = pgettext("export", "(but the scenario decides)") if force.scenario else ""
    yield Label.SCENARIO, _term(resolved.rulebook, Label.SCENARIO, resolved.terms.name)
    yield Label.SIDE, _term(resolved.rulebook, Label.SIDE, resolved.side.name)
    # Translators: {points:,} parts the thousands.
    yield Label.POINTS, pgettext("export", "{points}", points=force.points)
    if force.attacker:
        yield Label.ATTACKER, " ".join((pgettext("export", "yes"), unused)).rstrip()
    if force.setting != DEFAULT_SETTING:
        known = resolved.rulebook.settings.get(force.setting)
        name = known or resolved.rulebook.former_name("setting", force.setting)
        yield Label.SETTING, f"{_term(resolved.rulebook, Label.SETTING, name)} {unused}".rstrip()
    if force.army_rules:
        yield Label.ARMY_RULES, ", ".join(_army_rule(resolved, slug) for slug in force.army_rules)
    if force.waived:
        yield Label.WAIVED, waived(force.waived)


def _army_rule(resolved: ResolvedForce, slug: str) -> str:
    rulebook, name = resolved.rulebook, resolved.rulebook.special_rule_name(slug)
    name = in_english(name) if re.search("[,(]", name) else readable(name)
    return name if army_rule_named(rulebook, resolved.force.side, name) == slug else slug


def army_rule_named(rulebook: Rulebook, side: str | None, name: str) -> str | None:
    """By its slug, or by its name if the side may choose it."""
    selectors = [each for each in rulebook.selectors.values() if each.side == side]
    rules = [r for r in rulebook.general_rules if r.choices and any(map(r.holds_in, selectors))]
    slugs = (slug for rule in rules for slug in rule.choices)
    names = (name, *english_names(rulebook, name))
    named = (slug for slug in slugs if in_english(rulebook.special_rule_name(slug)) in names)
    return name if name in rulebook.special_rules else next(named, None)


def waived(codes: tuple[str, ...]) -> str:
    return ", ".join(str(RULE_WORDS.get(code, code)) for code in codes)


def standing(verdict: Verdict) -> str:
    """'NOT LEGAL; 25 over an allowance of 1300; 14 order dice; attrition 20'."""
    left, limit = verdict.points_left, verdict.allowance
    if left < 0:
        balance = _("{points} over an allowance of {allowance}", points=-left, allowance=limit)
    else:
        balance = _("{points} left of an allowance of {allowance}", points=left, allowance=limit)
    dice = ngettext("{count} order die", "{count} order dice", verdict.order_dice)
    attrition = _("attrition {points}", points=verdict.attrition)
    parts = {"stamp": verdict.stamp.upper(), "balance": balance, "dice": dice}
    return pgettext(
        "export", "{stamp}; {balance}; {dice}; {attrition}", attrition=attrition, **parts
    )


def findings(roster: Roster) -> Iterator[tuple[Label, str]]:
    """What follows from the choices, apart from the totals."""
    for problem in roster.problems:
        yield Label.PROBLEM, _one_line(f"{problem.message} ({problem.source})")
    for rule in roster.house_rules:
        yield Label.HOUSE_RULE, _one_line(rule)
    for unit in (unit for platoon in roster.platoons for unit in platoon.units if unit.stand_in):
        yield Label.STAND_IN, _one_line(labelled(unit.name, unit.stand_in))
    if roster.given:
        yield Label.GIVEN, ", ".join(loadout.times(g.count, g.name) for g in roster.given)
    yield Label.CREDIT, roster.credit


def _one_line(text: str) -> str:
    """Outside English, a no-break space may be part of the punctuation."""
    if active_grammar() is ENGLISH_GRAMMAR:
        return one_line(text)
    return "\N{NO-BREAK SPACE}".join(map(one_line, text.split("\N{NO-BREAK SPACE}")))
