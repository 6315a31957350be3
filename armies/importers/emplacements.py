"""Emplacements as a player types them: '2 trenches', '12" barbed wire', 'weapon pits x2'."""

import math
import re
from dataclasses import dataclass

from ..engine.catalogue import Emplacement
from ..engine.document.errors import printable
from ..engine.rulebook import Rulebook
from ..engine.suggestions import corrections
from .pieces import NUMBERS, number
from .spelling import key_of, vocabulary, words_of

PARTS = re.compile(r"[,;:+&()\[\]|]| [-–—] |\b(?:and|et|und)\b", re.IGNORECASE)
LENGTH = re.compile(
    r"(?<![\d.])(\d{1,9}(?:\.\d\d?)?)[ -]?"
    r"""(?:["”″]|''|(?:in|inch|inches|zoll|pouces?|(ft|foot|feet))\b)""",
    re.IGNORECASE,
)
COUNT = re.compile(
    rf"(?:\bx|[×*]|\b)(?:\d{{1,9}}|{'|'.join(NUMBERS)})(?: ?[x×*]|\b)", re.IGNORECASE
)
FILLER = vocabulary("a an some of de x section piece length line wall barbed emplacement")
NICKNAMES = {"gunpit": "weaponpit", "foxhole": "weaponpit", "barbwire": "wire"}


@dataclass(slots=True)
class Asked:
    """What a part of a line asks for: one of `kinds`, by number, by length or both."""

    text: str
    kinds: list[Emplacement]
    count: int | None
    inches: float | None
    price: int | None = None


@dataclass(frozen=True, slots=True)
class Bought:
    emplacement: Emplacement
    count: int
    assumed: tuple[str, ...]

    @property
    def points(self) -> int:
        return self.emplacement.cost * self.count


def asked_for(rulebook: Rulebook, text: str) -> tuple[list[Asked], list[str]]:
    """The emplacements of a line that begins with one, and its parts that are something else."""
    asked, unread = list[Asked](), list[str]()
    for part in filter(None, map(str.strip, PARTS.split(text))):
        length = LENGTH.search(part)
        inches = float(length[1]) * (12 if length[2] else 1) if length else None
        rest = LENGTH.sub(" ", part, count=1)
        figure = COUNT.search(rest)
        count = number(figure[0].lstrip("xX×*")) if figure else None
        name = COUNT.sub(" ", rest, count=1)
        said = "".join(word for word in words_of(name) if word not in FILLER)
        if kinds := _kinds(rulebook, said):
            asked.append(Asked(" ".join(name.split()), kinds, count, inches))
        elif not asked:
            if said or length or figure:
                break
        elif part.isdecimal() and _is_price(asked[-1], count):
            asked[-1].price = count
        elif not said and asked[-1].count is None and asked[-1].inches is None:
            # 'Wire (12")' and 'Trench, x2'.
            asked[-1].count, asked[-1].inches = count, inches
        elif meant := [k for k in asked[-1].kinds if said and key_of(k.name).startswith(said)]:
            # 'Wire (tight)'.
            asked[-1].kinds = meant
        elif re.search(r"\w", part):
            unread.append(part)
    return asked, unread


def _is_price(asked: Asked, figure: int | None) -> bool:
    """As in '3 trenches - 75' and 'Sandbags (15)', but not 'Sandbags (2)'."""
    measured = asked.count is not None or asked.inches is not None
    return measured or all(kind.cost > 1 and (figure or 0) >= kind.cost for kind in asked.kinds)


def buy(asked: Asked, copies: int, price: int | None) -> Bought:
    """Of two kinds, the one that the price fits, or else the one that is measured as written."""

    def suits(bought: Bought) -> tuple[bool, bool]:
        by_the_inch = bought.emplacement.measure == "inch"
        return bought.points == price, by_the_inch == (asked.inches is not None)

    return max((_bought(asked, kind, copies) for kind in asked.kinds), key=suits)


def _bought(asked: Asked, kind: Emplacement, copies: int) -> Bought:
    count, assumed = copies if asked.count is None else asked.count, list[str]()
    if key_of(kind.name) not in key_of(asked.text):
        others = "".join(f", not {other.name.lower()}" for other in asked.kinds if other != kind)
        assumed.append(f"“{printable(asked.text)}” was taken as {kind.name.lower()}{others}.")
    sizes = map(int, re.findall(r"\d+", kind.measure))
    longest = 1 if kind.measure == "inch" else max(sizes, default=0)
    if asked.inches is None:
        if longest == 1 and asked.count is None and copies == 1:
            assumed.append("It gives no length, so that is one inch.")
    elif longest:
        count *= math.ceil(asked.inches / longest)
        if longest > 1 and asked.inches != longest:
            assumed.append(f'{asked.inches:g}" was made up of {kind.measure}s.')
    else:
        assumed.append("It is bought by the piece, so its length was left out.")
    return Bought(kind, count, tuple(assumed))


def _kinds(rulebook: Rulebook, said: str) -> list[Emplacement]:
    """By a name or its last word, with a typo forgiven in a long one."""
    written = NICKNAMES.get(said, said)
    return [
        kind
        for kind in rulebook.emplacements.values()
        for names in [(key_of(kind.name), key_of(kind.slug), words_of(kind.name)[-1])]
        if corrections(written, names, typos=int(len(said) > 6))
    ]
