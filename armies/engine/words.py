"""Phrases that many sentences share. As in `translation`, a `_lazy` form can be kept or stored."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache, reduce
from typing import Literal

from .grammar import in_english
from .translation import (
    Message,
    Text,
    active_grammar,
    gettext_lazy as _,
    ngettext_lazy,
    pgettext_lazy,
)

POINTS = ngettext_lazy("{count:,} point", "{count:,} points").stored_as("words.points")
UNITS = ngettext_lazy("{count:,} unit", "{count:,} units").stored_as("words.units")
MEN = ngettext_lazy("{count:,} man", "{count:,} men").stored_as("words.men")
# Translators: {first} is one or more things, with commas between them.
_AND = _("{first} and {last}").stored_as("words.and")
_OR = _("{first} or {last}").stored_as("words.or")
TWO_CLAUSES = _("{first}; {second}").stored_as("option.two-faults")
SEMICOLON = TWO_CLAUSES.format(first="", second="")
_OR_MORE = _("{low} or more").stored_as("words.or-more")
_A = pgettext_lazy("before a consonant", "a {name}").stored_as("words.a")
_AN = pgettext_lazy("before a vowel", "an {name}").stored_as("words.an")
TIMES = _("{count}× {name}").stored_as("words.several")
_GUN_SIZES = {
    "light": pgettext_lazy("gun", "light").stored_as("gun.light"),
    "medium": pgettext_lazy("gun", "medium").stored_as("gun.medium"),
    "heavy": pgettext_lazy("gun", "heavy").stored_as("gun.heavy"),
    "super-heavy": pgettext_lazy("gun", "super-heavy").stored_as("gun.super-heavy"),
}
_GUN_ROLES = {
    "at": _("{size} anti-tank gun").stored_as("gun.at"),
    "aa": _("{size} anti-aircraft gun").stored_as("gun.aa"),
    "howitzer": _("{size} howitzer").stored_as("gun.howitzer"),
}


def listed_lazy(items: Iterable[Text], joiner: Literal["and", "or"] = "and") -> Text:
    """'a', 'a and b', 'a, b and c'."""
    *first, last = list(items) or [""]
    if not first:
        return last
    return (_AND if joiner == "and" else _OR).format(first=tuple(first), last=last)


def listed(items: Iterable[Text], joiner: Literal["and", "or"] = "and") -> str:
    return str(listed_lazy(items, joiner))


def joined_lazy(pair: Message, items: Iterable[Message]) -> Message:
    """`pair` says how `{first}` and `{second}` are joined."""
    return reduce(lambda first, second: pair.format(first=first, second=second), items)


def labelled(name: Text, value: object) -> str:
    return str(_("{name}: {value}", name=name, value=value))


def with_semicolons(items: Iterable[Text]) -> str:
    """'a; b; c'."""
    return str(SEMICOLON).join(map(str, items))


def span_lazy(low: int, high: int | None) -> Text:
    """'1', '2–4', '1 or more'."""
    if high is None:
        return _OR_MORE.format(low=low)
    return str(low) if low == high else f"{low}–{high}"


def span(low: int, high: int | None) -> str:
    return str(span_lazy(low, high))


def limit(low: int, high: int | None) -> str:
    """How many may be taken: as `span`, but 'up to 1' for '0–1'."""
    return str(_("up to {high}", high=high)) if high and not low else span(low, high)


def a_lazy(name: Text, starts_with: str = "") -> Message:
    """'a Truck', 'an M3 Half-track'. `starts_with` saves putting a Message into words."""
    english = in_english(starts_with or str(name))
    return (_AN if _starts_with_vowel(english) else _A).format(name=name)


def some_lazy(count: int, name: Text) -> Message:
    """'a Truck', '2× Truck'."""
    return a_lazy(name) if count == 1 else TIMES.format(count=count, name=name)


def gun_class_lazy(slug: str) -> Message:
    """'heavy anti-tank gun' for 'heavy-at'."""
    size, role = slug.rsplit("-", 1)
    return _GUN_ROLES[role].format(size=_GUN_SIZES[size])


def gun_classes(slugs: Iterable[str]) -> str:
    """'light or medium anti-tank gun; light howitzer'."""
    sizes = defaultdict(list)
    for slug in slugs:
        size, role = slug.rsplit("-", 1)
        sizes[role].append(_GUN_SIZES[size])
    return with_semicolons(
        _GUN_ROLES[role].format(size=listed(sizes[role], "or")) for role in sizes
    )


def number(value: int) -> str:
    """'1,300'."""
    return active_grammar().number(value, ",") if abs(value) >= 1000 else str(value)


def signed(points: int) -> str:
    return f"−{number(-points)}" if points < 0 else f"+{number(points)}"


def name_from_slug(slug: str) -> str:
    """The only name left for something that the catalogue does not have."""
    return slug.replace("-", " ")


def folded(text: str) -> str:
    """For matching whatever the case or accents: 'Cœur à Kübel' gives 'coeur a kubel'."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe").replace("æ", "ae"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=1024)
def _starts_with_vowel(name: str) -> bool:
    """As it is spoken: 'Opel', 'M3' and '88mm' all do."""
    word = re.split(r"[\W_]", name, maxsplit=1)[0]
    # A word in capitals, or with no vowel, is read letter by letter.
    initials = word.isupper() or not re.search("[aeiouy]", folded(word))
    vowel = re.match("[aefhilmnorsx]" if initials else "[aeiou]", folded(word))
    return bool(vowel or re.match("8|1[18](?![0-9])", word))
