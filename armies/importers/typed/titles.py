"""Tells a title, a heading and a sentence from a unit that the catalogue lacks.

In doubt a line is a unit, which the player will see among the others, and can leave out.
"""

import re

from ...engine.rulebook import Rulebook
from ...engine.translation import gettext_lazy as _
from ..draft import DraftPlatoon
from ..names import headings
from ..names.scopes import as_scope
from ..names.spelling import key_of, word_set, words_of
from ..names.vocabulary import own_words, per_language
from .layout import Line
from .tokens import Kind, TokenizedLine
from .unit_line import UnitLine

HEADING = _("It is a heading.")
SENTENCE = _("It reads as a remark, and not as a unit.")
PLATOON = word_set("platoon zug peloton kompanie company")
FORMATION = word_set(
    "list liste force army kampfgruppe battlegroup groupement colonne division garrison detachment"
)
UNIT_WORDS = word_set("officer squad team gun tank car truck vehicle mm")
# What is said to the reader, and is in no unit's name.
PERSONAL = (
    r"(?i)\b(?:i |i['’]|(?:(?<= )my|you|hi|hello|thanks|cheers|merci|danke|created with)\b)|://"
)
SLOT_LIMITS = re.compile(r"\((?:[012][-–]\d|[12]\+)\)$")
MAX_NAME_WORDS = 6
MAX_SQUAD_PRICE = 250


@per_language
def _personal() -> re.Pattern[str]:
    own = (rf"\b(?:{pattern})\b" for pattern in own_words("language", "personal"))
    return re.compile("|".join((PERSONAL, *own)))


def is_heading(unit: UnitLine) -> bool:
    """'HQ', 'Tanks and transports - 300pts', 'Cost Description', 'Mortar (0-1)'."""
    is_counted = unit.count is not None or any(d.count for d in unit.details if d.kind is Kind.MEN)
    text = unit.tokenized.unpriced
    return bool(SLOT_LIMITS.search(text)) or (not is_counted and headings.is_category(text))


def may_be_unit(unit: UnitLine) -> bool:
    """'Tank - 195pts' is a unit that the player has not named, where 'Tanks' is a heading."""
    is_one = not unit.name.lower().endswith("s")
    has_more = unit.is_priced or unit.name != unit.tokenized.unpriced
    is_named = unit.parser.units.by_name(unit.name)
    return is_one and bool(is_named or (has_more and UNIT_WORDS & set(words_of(unit.name))))


def is_heading_of(above: UnitLine, its_line: Line, unit: UnitLine, line: Line) -> bool:
    """Whether what passed for a unit only heads the next: 'Mortars', then 'Medium mortar'."""
    if above.has_figures or above.source != its_line.source or above.name == unit.name:
        return False
    if not above.found:
        return bool(unit.found) and line.indent > its_line.indent
    scope = as_scope(unit.rulebook)
    names = (name.lower() for u in above.unit_types for name in scope.names(u.name, *u.aliases))
    is_general = above.name.lower() not in names and (above.name.endswith("s") or unit.is_priced)
    is_bare = all(detail.kind is Kind.PRICE or detail.text == "1" for detail in above.details)
    is_set_off = its_line.is_heading or line.is_under(its_line)
    same = above.found.slugs & unit.found.slugs
    return bool(same) and is_bare and (is_set_off or (is_general and not above.is_priced))


def is_sentence(line: Line, unit: UnitLine) -> bool:
    if unit.found or unit.verbatim:
        return False
    is_long = len(unit.name.split()) > MAX_NAME_WORDS or line.text.endswith(("?", "!"))
    is_long |= line.text.endswith(".") and len(line.text.split()) > 3
    return bool(_personal().search(line.text)) or (is_long and not unit.is_priced)


def is_too_dear(unit: UnitLine) -> bool:
    return (unit.price or 0) > unit.parser.units.highest_cost * (unit.count or 1)


def looks_like_unit(unit: UnitLine) -> bool:
    """Of a name that the catalogue lacks."""
    has_word = not UNIT_WORDS.isdisjoint(words_of(unit.name))
    first_word = unit.name.partition(" ")[0]
    is_like = unit.parser.units.nearest(first_word) and not headings.side_named(
        unit.rulebook, first_word
    )
    return unit.has_figures or has_word or bool(is_like)


def is_unclear(unit: UnitLine) -> bool:
    """As 'Tiger in the Tuileries' is: it has no figures, and words that are no unit's."""
    rides = (detail.text for detail in unit.details if detail.kind is Kind.RIDE)
    has_words = unit.has(Kind.WORD) or not all(map(unit.parser.units.knows, rides))
    return not unit.has_figures and (has_words or not unit.found.is_exact)


def _is_army(unit: UnitLine) -> bool:
    """'US infantry' and 'FFI' may be a squad too, but not at the top and with nothing more."""
    rulebook, own = unit.rulebook, {each.army for each in unit.parser.units.unit_types.values()}
    names, aliases = as_scope(rulebook).names, rulebook.army_aliases
    armies = [name for a in own for name in names(rulebook.armies[a], *aliases.get(a, ()))]
    armies += headings.side_names(rulebook) if as_scope(rulebook).book else ()
    name = key_of(unit.name).removesuffix("infantry")
    return name in map(key_of, armies) and all(each.kind is Kind.WORD for each in unit.details)


def _heads_a_books_list(line: Line, unit: UnitLine) -> bool:
    """'US Airborne' and 'Soviet Guards - 1000pts' may be part of a squad's name too."""
    is_unit = unit.has_figures or not UNIT_WORDS.isdisjoint(words_of(unit.name))
    is_unit |= bool(unit.parser.units.by_name(unit.tokenized.unpriced) or unit.has(Kind.OPTION))
    is_unit |= bool(unit.found) and not all(each.kind == "squad" for each in unit.unit_types)
    names_side = headings.sides_in(unit.rulebook, line.text)
    return bool(names_side) and not is_unit and (unit.price or 0) % 250 == 0


def is_title(line: Line, unit: UnitLine) -> bool:
    """Of a line above the first unit."""
    price, words = unit.price, set(words_of(unit.tokenized.unpriced))
    if unit.verbatim or (unit.has_figures and unit.found):
        return False
    if is_too_dear(unit):
        return True
    if unit.found and not price and _is_army(unit):
        return True
    if as_scope(unit.rulebook).book and _heads_a_books_list(line, unit):
        return True
    if (
        unit.found
        or line.text.endswith(("?", "!"))
        or (_personal().search(line.text) and not price)
    ):
        return False
    if (
        words & FORMATION
        or (line.is_set_apart and len(words) > 1 and not price)
        or line.source[0] in '#=*_["“«„'
    ):
        return not (unit.has_figures or (words & UNIT_WORDS and not words & FORMATION))
    if looks_like_unit(unit):
        return False
    if unit.is_priced:
        return bool(price and price % (250 if len(words) < 3 else 50) == 0 and price >= 250)
    return line.is_set_apart or len(words - headings.side_names(unit.rulebook)) > 1


def says_section(text: str) -> bool:
    """Whether all that makes it a platoon is a word that may be a squad too, as in French."""
    own = own_words("language", "platoon")
    says = bool(own) and any(word in own for word in re.findall(r"\w+", text.title())[:2])
    return says and PLATOON.isdisjoint(words_of(text))


def section_is_squad(unit: UnitLine, above: UnitLine | None, below: UnitLine | None) -> bool:
    """Of a line that `says_section`, between the unit above it and the next line."""
    if not below or _has_details(unit):
        return True
    if says_section(below.tokenized.unpriced):
        return bool(unit.found) or not (below.found or _has_details(below))
    if not below.found and _has_details(below):
        return True
    kinds = {each.kind for each in below.unit_types}
    if not unit.found:
        return "officer" not in kinds and bool(above and says_section(above.tokenized.unpriced))
    if unit.price:
        return unit.price <= MAX_SQUAD_PRICE
    # A platoon opens with its officer. At the top it may open with a squad or a heading too.
    return "officer" not in kinds and bool(above or not ("squad" in kinds or is_heading(below)))


def _has_details(unit: UnitLine) -> bool:
    return unit.has(Kind.MEN, Kind.RIFLEMEN, Kind.OPTION, Kind.RIDE, Kind.QUALITY, Kind.COUNT)


def platoon_heading(rulebook: Rulebook, line: TokenizedLine) -> DraftPlatoon | None:
    """What a line such as '2nd platoon: Sicherung Zug - 400pts' says, if it is a platoon's."""
    whole, name = line.unpriced, " ".join(line.names)
    if re.search(r"\d ?m[ae]n\b", whole):
        return None
    says_platoon = not PLATOON.isdisjoint(words_of(whole)) or says_section(whole)
    # The colon in '1944: Normandy' parts nothing.
    parts = headings.parts_of(re.sub(r"(?<=\b19\d\d):|(?<=\d-\d\d):", "", whole))
    for part in (whole, *parts[:4]):
        rest = "" if part == whole else " ".join(other for other in parts if other != part)
        # 'Sicherung Zug 2' is one of several.
        for words in (part, re.sub(r"^\d(?:st|nd|rd|th|\.)? | #?\d$", "", part)):
            if not (selector := headings.selector_named(rulebook, words)):
                continue
            # 'Sicherung' alone is a squad, and so is 'Partisans, LMG'.
            names = map(key_of, headings.selector_names(rulebook, selector))
            in_full = key_of(words) in names and (not rest or " " in words)
            # 'British 1944 Normandy'.
            in_full |= bool(selector.army) and len(words.split()) > 2
            # A squad may have its platoon's name but for the word: 'Escouade d'infanterie FFL'.
            in_full &= not (own_words("language", "platoon") and "squad" in words_of(words))
            if says_platoon or in_full or (rest and not _name(rest)):
                return DraftPlatoon((), selector.slug, name or _name(rest), file_price=line.price)
    if not says_platoon or len(whole.split()) > MAX_NAME_WORDS:
        return None
    return DraftPlatoon(name=name or _name(whole), file_price=line.price)


def _name(text: str) -> str:
    """'Reinforced platoon' is no platoon's own name."""
    return "" if set(words_of(text)) <= headings.SELECTOR_FILLER else text
