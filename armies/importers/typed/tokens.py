"""A typed line split into tokens: words, figures, prices and the grammar's few keywords."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property, lru_cache, partial
from unicodedata import normalize

from ...common.quoting import unquote
from ...engine.catalogue import Option
from ...engine.vocabulary import QUALITIES
from ...roster.notation import HOUSE_ATTRITION, HOUSE_PRICE, WAIVED
from ..names.spelling import word_set, words_of
from ..names.vocabulary import (
    LIST_LANGUAGES,
    VOCABULARY,
    export_pattern,
    merged,
    own_tables,
    per_language,
)

# An unclosed mark runs to the end of the line, so that no part of it is scanned twice.
QUOTED = r'“(?:\\.|[^”\\])*+”?|(?<!\d)"(?:\\.|[^"\\])*+"?|«[^»]*+»?|„[^“”]*+[“”]?'
TAG = rf"\[#(?P<id>{QUOTED}|[\w-]{{1,200}})\]"
SEPARATORS = VOCABULARY["separators"]
# After a unit's name, the space in 'Tiger 1 395pts' parts two numbers.
NUMBER = (
    r"(?<![\d,.])(?:\d{1,3}(?:[,.'’]\d{3}){1,2}|(?<!\w )[1-9]0? \d{3}(?= ?p))(?!\d)"
    r"|(?<!\d)(?<!\d\.)\d{1,9}(?=[.,]00?\b|(?!\.?\d))"
)
POINTS = r"(?:pts?|points?|pnts|pkt|punkte|p)\b\.?"
# A figure before one of these is part of a name.
MEASURE = r"[ -]?(?:mm|cm|cal|pounders?|pdrs?|tons?|inch)\b"

MAY_HAVE_NAME = re.compile(
    rf'(?i)[“"«„#]|\((?:{export_pattern(HOUSE_PRICE, HOUSE_ATTRITION, WAIVED)})'
)
CENTIMETRES = re.compile(r"(?<![\d,.])(\d\d?)(?:[,.](\d))? ?cm\b", re.IGNORECASE)
# Figures that count nothing: 'GMC 6x6', 'Tiger #2'.
NO_COUNT = re.compile(r"\b[468]x[2468]\b(?! m[ae]n)|#\d\d?\b")
FREE = re.compile(r"(?i)\b(?:free|gratuite?|gratis)(?=[)\]]|$)")
# Full-width letters and figures, as an East Asian keyboard types them.
NARROW = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
INITIALS = {quality[0]: quality for quality in QUALITIES} | {"u": "inexperienced"}
LEADERS = word_set("nco officer")


class Kind(Enum):
    WORD = auto()
    NUMBER = auto()
    COUNT = auto()  # 2x, x2
    PRICE = auto()
    QUALITY = auto()
    MEN = auto()
    RIFLEMEN = auto()  # Men, and not their leader.
    EXTRA = auto()
    ALL = auto()
    NO = auto()
    RIDE = auto()
    FILLER = auto()
    # What words turn out to be, among a unit's details.
    OPTION = auto()
    STANDARD = auto()  # What the unit has anyway, its leader included.
    OTHER_UNIT = auto()


PRICE = (
    rf"(?:{NUMBER})(?:[.,]00?)? ?{POINTS}(?: ?(?:each|ea)\b)?|(?:(?<=\(\+)|@ ?)\d{{1,3}}\b(?! ?p)"
    rf"|\b(?:pts|points|cost|price) ?[:=]? ?(?:{NUMBER})(?! ?{POINTS}|\w)"
)


@per_language
def number_words() -> dict[str, int]:
    rows = (enumerate(row.split(), 1) for row in merged("numbers")["words"])
    return {word: value for row in rows for value, word in row if word.isalpha()}


@per_language
def _name_or_id() -> re.Pattern[str]:
    rides = "|".join(merged("keywords")["RIDE"])
    return re.compile(
        rf"(?:\b(?:{export_pattern('rides in', 'towed by')}) "
        rf"(?P<ride>(?:(?!pts)[^\[“«]){{0,120}}))?{TAG}"
        rf"|(?P<verb>\b(?:{rides}) )?(?P<quoted>{QUOTED})"
        rf"|\((?:(?:{export_pattern(HOUSE_ATTRITION)}) ?:? ?(?P<attrition>{NUMBER})"
        rf"|(?:{export_pattern(WAIVED)}) ?:? ?(?P<waived>[^()]{{0,500}}))\)"
        rf"|(?P<house>{NUMBER}) ?{POINTS} ?\((?:{export_pattern(HOUSE_PRICE)})\)",
        re.IGNORECASE,
    )


@per_language
def _token() -> re.Pattern[str]:
    """For lower-case text, which is matched several times faster."""
    # Another language's phrase may begin with one of the common words: 'à bord de'.
    tables = (*own_tables("keywords"), VOCABULARY["keywords"])
    keywords = [(kind, "|".join(rows)) for table in tables for kind, rows in table.items()]
    return re.compile(
        rf" ?(?:(?P<PRICE>(?=[\d@pc])(?:{PRICE}))"
        # In 'Flak 38 x 2' the count is the 2.
        rf"|(?P<COUNT>(?:1,000|\d{{1,9}})(?:[x×*]| [x×*](?= |$)(?! \d\b ?(?:$|[^\w .]|\d)))"
        r"|[x×*] ?\d{1,9}\b)"
        rf"|(?P<NUMBER>(?:{NUMBER})(?:[.,]00?\b)?(?![\w/½]|\.\d|{MEASURE})|\d+(?=m[ae]n|vet|reg|[lsm]mg)"
        rf"|(?:{'|'.join(number_words())})\b)"
        + "".join(
            rf"|(?P<{kind}_{n}>(?:{words})(?![\w/]))" for n, (kind, words) in enumerate(keywords)
        )
        + "".join(rf"|(?P<{name}>{marks})" for name, marks in merged("separators").items())
        + r"|(?P<WORD>\.?\w(?:(?![x×]\d\b)\w|['’]\w|(?<=\d)[./]\d|/\d)*(?:\([a-z]\)|\.(?= \d))?))"
    )


@dataclass(slots=True)
class Token:
    """`separators` are the names of those that part it from the token before.

    The rest is found out among a unit's details: how many there are of it, which `option` it is,
    and the keywords that qualify it.
    """

    kind: Kind
    text: str
    separators: frozenset[str] = frozenset()
    bracketed: bool = False
    start: int = 0
    count: int | None = None
    option: Option | None = None
    qualifiers: frozenset[Kind] = frozenset()

    @property
    def quality(self) -> str:
        return INITIALS[self.text.lower()[0]]

    @property
    def is_leader(self) -> bool:
        is_kit = self.kind in (Kind.OPTION, Kind.STANDARD)
        return is_kit and not LEADERS.isdisjoint(words_of(self.text))


@dataclass
class TokenizedLine:
    """`text` is the line without what the other fields took from it; `tokens` point into it."""

    text: str = ""
    tokens: list[Token] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    id: str = ""
    ride_id: str = ""
    ride_name: str = ""
    house_price: int | None = None
    attrition: int | None = None
    waived: list[str] = field(default_factory=list)

    def written(self, start: int, end: int) -> str:
        """The text of `tokens[start:end]`, as it was typed."""
        last = self.tokens[end - 1]
        text = self.text[self.tokens[start].start : last.start + len(last.text)]
        return text + ")" * (text.count("(") > text.count(")"))

    @property
    def price(self) -> int | None:
        return max((number(t.text) for t in self.tokens if t.kind is Kind.PRICE), default=None)

    @property
    def is_labelled(self) -> bool:
        """As 'Weapons: rifles' is."""
        first = self.tokens[:2]
        is_label = len(first) > 1 and first[0].kind in (Kind.FILLER, Kind.RIDE)
        return is_label and "colon" in first[1].separators

    @cached_property
    def unpriced(self) -> str:
        text = self.text
        for price in (token for token in reversed(self.tokens) if token.kind is Kind.PRICE):
            text = text[: price.start] + text[price.start + len(price.text) :]
        return re.sub(r"\(\W*\)|\[\W*\]", "", text).strip(" ,:=-–—|")


def tokenize(line: str) -> TokenizedLine:
    """Many lines are alike, and share the result: it is not to be changed."""
    return _tokenize(line, LIST_LANGUAGES.get())


@lru_cache(maxsize=256)
def _tokenize(line: str, _languages: tuple[str, ...]) -> TokenizedLine:
    found = TokenizedLine()
    text = _name_or_id().sub(partial(_take, found), line) if MAY_HAVE_NAME.search(line) else line
    if found.names and not re.search(r"[^\W\d]", re.sub(POINTS, "", text)):
        # Every cell is quoted, as in a CSV without a header.
        text, found.names = re.sub('["“”]', "", line), []
    text = CENTIMETRES.sub(lambda calibre: f"{calibre[1]}{calibre[2] or 0}mm", text)
    text = FREE.sub("0pts", NO_COUNT.sub("", text))
    text = text if text.isascii() else normalize("NFC", text).translate(NARROW)
    found.text = " ".join(text.split())
    separators, depth = frozenset[str](), 0
    # The dotted I is the one letter that is longer in lower case.
    for match in _token().finditer(found.text.replace("İ", "I").lower()):
        group = match.lastgroup or ""
        if group in SEPARATORS:
            separators |= {group}
            depth = max(depth + (group == "open") - (group == "close"), 0)
        else:
            start, end = match.span(group)
            found.tokens.append(
                Token(
                    Kind[group.partition("_")[0]],
                    found.text[start:end],
                    separators,
                    depth > 0,
                    start,
                )
            )
            separators = frozenset()
    return found


def number(text: str) -> int:
    """The first in `text`, in figures or in words."""
    if text.isdecimal():
        return int(text[:9])
    if figures := re.search(NUMBER, text, re.IGNORECASE):
        return int(re.sub(r"\D", "", figures[0]))
    return next((n for word, n in number_words().items() if text.lower().startswith(word)), 1)


def unquoted(quoted: str) -> str:
    return quoted[1:-1].strip() if quoted[:1] in "«„" else unquote(quoted)


def _take(found: TokenizedLine, match: re.Match[str]) -> str:
    """Moves the player's own name, an id or a house rule out of the text."""
    if match["ride"] is not None:
        found.ride_id, found.ride_name = unquote(match["id"]), match["ride"]
    elif match["id"]:
        found.id = unquote(match["id"])
    elif match["attrition"]:
        found.attrition = number(match["attrition"])
    elif match["house"]:
        found.house_price = number(match["house"])
    elif not (quoted := match["quoted"]):
        found.waived.append(match["waived"])
    elif len(quoted) < 2 or quoted[-1] not in '”"»“':
        return match[0]
    else:
        words = unquoted(quoted)
        found.names += [] if match["verb"] else [words]
        return match["verb"] + words if match["verb"] else " "
    return ","
