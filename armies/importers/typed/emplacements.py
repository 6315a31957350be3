"""Emplacements as a player types them: '2 trenches', '12" barbed wire', 'weapon pits x2'."""

import math
import re
from dataclasses import dataclass

from ...engine.caching import edition_cache
from ...engine.catalogue import Emplacement
from ...engine.document.errors import printable
from ...engine.rulebook import Rulebook
from ...engine.suggestions import corrections
from ...engine.translation import gettext as _
from ..names.languages import for_reader
from ..names.scopes import Scope, as_scope, per_scope
from ..names.spelling import key_of, word_set, words_of
from ..names.vocabulary import per_language
from .tokens import number, number_words

PARTS = re.compile(r"[,;:+&()\[\]|]| [-–—] |\b(?:and|et|und)\b", re.IGNORECASE)
LENGTH = re.compile(
    r"(?i)(?<![\d.])(\d{1,9}(?:\.\d\d?)?)[ -]?"
    r"""(?:["”″]|''|(?:in|inch|inches|zoll|pouces?|(ft|foot|feet))\b)"""
)
FILLER = word_set("a an some of de x section piece length line wall barbed emplacement")


@per_language
def _count() -> re.Pattern[str]:
    return re.compile(rf"(?i)(?:\bx|[×*]|\b)(?:\d{{1,9}}|{'|'.join(number_words())})(?: ?[x×*]|\b)")


@dataclass(slots=True)
class EmplacementOrder:
    """What a part of a line asks for: one of `kinds`, by number, by length or both."""

    text: str
    kinds: list[Emplacement]
    count: int | None
    inches: float | None
    price: int | None = None

    def kind(self) -> Emplacement:
        """The one that the price fits, or else the one that is measured as it is written."""
        by_length = self.inches is not None
        suits = [
            (self.pieces(k) * k.cost == self.price, (_inches(k) == 1) == by_length)
            for k in self.kinds
        ]
        return self.kinds[suits.index(max(suits))]

    def pieces(self, kind: Emplacement) -> int:
        each = math.ceil(self.inches / _inches(kind)) if self.inches and _inches(kind) else 1
        return each * (1 if self.count is None else self.count)

    def assumed(self, rulebook: Rulebook) -> list[str]:
        kind, remarks = self.kind(), []
        if not any(key_of(n) in key_of(self.text) for n in as_scope(rulebook).names(kind.name)):
            name = for_reader(rulebook, kind.name)
            names = {
                "text": printable(self.text),
                "name": name.lower() if name == kind.name else name,
            }
            remarks.append(_("“{text}” was taken as {name}.", **names))
        if self.inches is None and self.count is None and _inches(kind) == 1:
            remarks.append(_("It gives no length, so that is one inch."))
        elif self.inches and not _inches(kind):
            remarks.append(_("It is bought by the piece, so its length was left out."))
        elif self.inches and _inches(kind) not in (1, self.inches):
            size = for_reader(rulebook, kind.measure)
            remarks.append(_('{inches:g}" was made up of {size}s.', inches=self.inches, size=size))
        return remarks


def parse_emplacements(rulebook: Rulebook, text: str) -> tuple[list[EmplacementOrder], list[str]]:
    """The emplacements of a line that begins with one, and its parts that are something else."""
    orders, unread = list[EmplacementOrder](), list[str]()
    for part in filter(None, map(str.strip, PARTS.split(text))):
        length = LENGTH.search(part)
        inches = float(length[1]) * (12 if length[2] else 1) if length else None
        figure = _count().search(rest := LENGTH.sub(" ", part, count=1))
        count = number(figure[0].lstrip("xX×*")) if figure else None
        name = " ".join(_count().sub(" ", rest, count=1).split())
        words = _key(name)
        if kinds := _kinds(rulebook, words):
            orders.append(EmplacementOrder(name, kinds, count, inches))
            continue
        if not orders:
            if words or length or figure:
                break
            continue
        last = orders[-1]
        is_measured = last.count is not None or last.inches is not None
        # As in '3 trenches - 75' and 'Sandbags (15)', but not 'Sandbags (2)'.
        if part.isdecimal() and (
            is_measured or all(1 < k.cost <= (count or 0) for k in last.kinds)
        ):
            last.price = count
        elif not (words or is_measured):
            last.count, last.inches = count, inches
        elif meant := [
            kind for kind in last.kinds if words and _is_told_by(as_scope(rulebook), kind, words)
        ]:
            # 'Wire (tight)'.
            last.kinds = meant
        elif re.search(r"\w", part):
            unread.append(part)
    return orders, unread


@edition_cache(maxsize=256)
def names_emplacement(rulebook: Rulebook, text: str) -> bool:
    return bool(parse_emplacements(rulebook, text)[0])


def _key(name: str) -> str:
    return "".join(word for word in words_of(name) if word not in FILLER)


def _is_told_by(scope: Scope, kind: Emplacement, words: str) -> bool:
    """In another language, the adjective may come last."""
    english, *others = map(key_of, scope.names(kind.name))
    return english.startswith(words) or any(words in name for name in others)


def _inches(kind: Emplacement) -> int:
    """How long one piece is, if it has a length."""
    sizes = map(int, re.findall(r"\d+", kind.measure))
    return 1 if kind.measure == "inch" else max(sizes, default=0)


def _kinds(rulebook: Rulebook, words: str) -> list[Emplacement]:
    """With a typo forgiven in a long name."""
    names = _by_name(rulebook)
    near = corrections(words, list(names), typos=int(len(words) > 6))
    return list({kind.slug: kind for name in near for kind in names[name]}.values())


@per_scope
def _by_name(rulebook: Scope) -> dict[str, list[Emplacement]]:
    """By its last word too."""
    names: dict[str, list[Emplacement]] = {}
    for kind in rulebook.emplacements.values():
        translated = filter(None, map(_key, rulebook.names(kind.name)[1:]))
        for name in (key_of(kind.name), key_of(kind.slug), words_of(kind.name)[-1], *translated):
            names.setdefault(name, []).append(kind)
    return names
