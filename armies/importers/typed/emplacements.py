"""Emplacements as a player types them: '2 trenches', '12" barbed wire', 'weapon pits x2'."""

import math
import re
from dataclasses import dataclass

from ...engine.catalogue import Emplacement
from ...engine.document.errors import printable
from ...engine.rulebook import Rulebook
from ...engine.suggestions import corrections
from ...engine.translation import gettext as _
from ...engine.words import listed
from ..names.spelling import key_of, word_set, words_of
from .tokens import NUMBER_WORDS, number

PARTS = re.compile(r"[,;:+&()\[\]|]| [-–—] |\b(?:and|et|und)\b", re.IGNORECASE)
LENGTH = re.compile(
    r"(?<![\d.])(\d{1,9}(?:\.\d\d?)?)[ -]?"
    r"""(?:["”″]|''|(?:in|inch|inches|zoll|pouces?|(ft|foot|feet))\b)""",
    re.IGNORECASE,
)
COUNT = re.compile(
    rf"(?:\bx|[×*]|\b)(?:\d{{1,9}}|{'|'.join(NUMBER_WORDS)})(?: ?[x×*]|\b)", re.IGNORECASE
)
FILLER = word_set("a an some of de x section piece length line wall barbed emplacement")
NICKNAMES = {"gunpit": "weaponpit", "foxhole": "weaponpit", "barbwire": "wire"}


@dataclass(slots=True)
class EmplacementOrder:
    """What a part of a line asks for: one of `kinds`, by number, by length or both."""

    text: str
    kinds: list[Emplacement]
    count: int | None
    inches: float | None
    price: int | None = None


@dataclass(frozen=True, slots=True)
class EmplacementPurchase:
    emplacement: Emplacement
    count: int
    assumed: tuple[str, ...]

    @property
    def points(self) -> int:
        return self.emplacement.cost * self.count


def parse_emplacements(rulebook: Rulebook, text: str) -> tuple[list[EmplacementOrder], list[str]]:
    """The emplacements of a line that begins with one, and its parts that are something else."""
    orders, unread = list[EmplacementOrder](), list[str]()
    for part in filter(None, map(str.strip, PARTS.split(text))):
        length = LENGTH.search(part)
        inches = float(length[1]) * (12 if length[2] else 1) if length else None
        rest = LENGTH.sub(" ", part, count=1)
        figure = COUNT.search(rest)
        count = number(figure[0].lstrip("xX×*")) if figure else None
        name = COUNT.sub(" ", rest, count=1)
        words = "".join(word for word in words_of(name) if word not in FILLER)
        if kinds := _kinds(rulebook, words):
            orders.append(EmplacementOrder(" ".join(name.split()), kinds, count, inches))
        elif not orders:
            if words or length or figure:
                break
        elif part.isdecimal() and _is_price(orders[-1], count):
            orders[-1].price = count
        elif not words and orders[-1].count is None and orders[-1].inches is None:
            # 'Wire (12")' and 'Trench, x2'.
            orders[-1].count, orders[-1].inches = count, inches
        elif meant := [k for k in orders[-1].kinds if words and key_of(k.name).startswith(words)]:
            # 'Wire (tight)'.
            orders[-1].kinds = meant
        elif re.search(r"\w", part):
            unread.append(part)
    return orders, unread


def _is_price(order: EmplacementOrder, figure: int | None) -> bool:
    """As in '3 trenches - 75' and 'Sandbags (15)', but not 'Sandbags (2)'."""
    measured = order.count is not None or order.inches is not None
    return measured or all(kind.cost > 1 and (figure or 0) >= kind.cost for kind in order.kinds)


def buy(order: EmplacementOrder, copies: int, price: int | None) -> EmplacementPurchase:
    """Of two kinds, the one that the price fits, or else the one that is measured as written."""

    def suits(purchase: EmplacementPurchase) -> tuple[bool, bool]:
        by_the_inch = purchase.emplacement.measure == "inch"
        return purchase.points == price, by_the_inch == (order.inches is not None)

    return max((_purchase(order, kind, copies) for kind in order.kinds), key=suits)


def _purchase(order: EmplacementOrder, kind: Emplacement, copies: int) -> EmplacementPurchase:
    count, assumed = copies if order.count is None else order.count, list[str]()
    if key_of(kind.name) not in key_of(order.text):
        others = listed((other.name.lower() for other in order.kinds if other != kind), "or")
        names = {"text": printable(order.text), "name": kind.name.lower()}
        assumed.append(
            _("“{text}” was taken as {name}, not {others}.", others=others, **names)
            if others
            else _("“{text}” was taken as {name}.", **names)
        )
    sizes = map(int, re.findall(r"\d+", kind.measure))
    longest = 1 if kind.measure == "inch" else max(sizes, default=0)
    if order.inches is None:
        if longest == 1 and order.count is None and copies == 1:
            assumed.append(_("It gives no length, so that is one inch."))
    elif longest:
        count *= math.ceil(order.inches / longest)
        if longest > 1 and order.inches != longest:
            values = {"inches": order.inches, "size": kind.measure}
            assumed.append(_('{inches:g}" was made up of {size}s.', **values))
    else:
        assumed.append(_("It is bought by the piece, so its length was left out."))
    return EmplacementPurchase(kind, count, tuple(assumed))


def _kinds(rulebook: Rulebook, words: str) -> list[Emplacement]:
    """By a name or its last word, with a typo forgiven in a long one."""
    name, typos = NICKNAMES.get(words, words), int(len(words) > 6)
    return [
        kind
        for kind in rulebook.emplacements.values()
        if corrections(name, (key_of(kind.name), key_of(kind.slug), words_of(kind.name)[-1]), typos)
    ]
