"""A typed line split into tokens: the player's own names, prices, figures and plain text."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto

from ...common.quoting import unquote
from ...roster.notation import HOUSE_ATTRITION, HOUSE_PRICE, WAIVED

# An unclosed mark runs to the end of the line, so that no part of it is scanned twice.
QUOTED = r'“(?:\\.|[^”\\])*+”?|(?<!\d)"(?:\\.|[^"\\])*+"?|«[^»]*+»?|„[^“”]*+[“”]?'
TAG = rf"\[#(?P<id>{QUOTED}|[\w-]{{1,200}})\]"
RIDE = r"(?:(?:rid(?:es?|ing)|mounted|carried|transported) )?in(?! place)|towed by"
NUMBER = r"(?<![\d,.])\d{1,3}(?:[,.]\d{3}){1,2}(?!\d)|(?<![\d.])\d{1,9}(?=[.,]00?\b|(?![.\d]\d?))"
POINTS = r"(?:pts?|points?|pnts|pkt|punkte|p)\b\.?"

NAME_OR_ID = re.compile(
    rf"(?P<ride>\b(?:rides in|towed by) (?:(?!pts)[^\[“]){{0,80}})?{TAG}"
    rf"|(?P<verb>\b(?:{RIDE}) )?(?P<quoted>{QUOTED})",
    re.IGNORECASE,
)
PRICE = re.compile(
    rf"\(\+(?P<added>\d{{1,3}})\)"
    rf"|(?P<plus>\+ ?)?(?:(?<=\S )[-@=] ?)?(?P<price>{NUMBER})(?:[.,]00?)? ?{POINTS}"
    rf"(?P<each> ?(?:each|ea)\b\.?)?(?P<house> ?\({HOUSE_PRICE}\))?"
    rf"|\b(?:pts|points|cost) ?[:=]? ?(?P<labelled>{NUMBER})",
    re.IGNORECASE,
)
HOUSE_RULE = re.compile(
    rf"\((?:{HOUSE_ATTRITION}:? ?(?P<attrition>{NUMBER})|{WAIVED}:? ?(?P<waived>[^()]{{0,500}}))\)",
    re.IGNORECASE,
)

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
COUNT = rf"(?<![\d/.])(?:1,000|\d{{1,9}})|{'|'.join(NUMBERS)}"
ASSISTANTS = r"assistants?|attendants?|aides?|runners?|friends?|budd(?:y|ies)|bodyguards?"
MEN = (
    r"m[ae]n|models?|figures?|figs|riflem[ae]n|soldiers?|troopers?|crew|strong|guys?|dudes?|bods?"
    r"|hommes?|figurines?|soldat(?:s|en)?|mann|männer"
)
# Each begins with the initial of the quality that it names, but for German's 'unerfahren'.
QUALITY = (
    r"inexperienced|inexp?|regulars?|regs?|veterans?|vets?"
    r"|inexp[ée]riment[ée]e?s?|r[ée]guli(?:er|[èe]re)s?|vétérans?"
    r"|unerfahren(?:e[rn]?)?|regul(?:ä|ae)r(?:e[rn]?)?|veteranen"
)
# A line's details are for each of its units, whether or not it says so.
EACH = r"each|apiece|both|per (?:squad|unit|team)|chacune?|je|jeweils"
CENTIMETRES = re.compile(r"(?<![\d,.])(\d\d?)(?:[,.](\d))? ?cm\b", re.IGNORECASE)
TOKEN = re.compile(
    rf"\b(?P<quality>{QUALITY})\b\.?"
    rf"|\b(?P<men>(?:x?(?:{COUNT})[ -]?(?:[x×] ?)?|an? )(?:extra |additional |more )?"
    rf"(?:{MEN}|{ASSISTANTS})|(?:extra|additional) man|{ASSISTANTS}"
    r"|(?:men|models) ?[:=] ?\d{1,9})\b"
    rf"|\b(?P<ride>{RIDE})\b"
    r"|(?P<mark>[,;()\[\]{}|:+&=@]|(?<= )[-–—/](?= |\d)|[–—](?= )|\bw/"
    r"|\b(?:with|and|plus|on|avec|et|mit|und)\b|\b(?:of|de|à|zu)(?= (?:je )?\d\d?\b))"
    rf"|\b(?:{EACH})\b",
    re.IGNORECASE,
)
# Full-width letters and figures, as an East Asian keyboard types them.
NARROW = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
SEPARATORS = {"w/": "with", "on": "with", "&": "and", "plus": "+", "–": "-", "—": "-"}
SEPARATORS |= {"avec": "with", "mit": "with", "et": "and", "und": "and"}


class TokenKind(Enum):
    TEXT = auto()
    QUALITY = auto()
    MEN = auto()


@dataclass(frozen=True, slots=True)
class Token:
    """`separators` part it from the token before: ',', '+', 'with', or 'in' for any ride."""

    kind: TokenKind
    text: str
    start: int
    end: int
    separators: frozenset[str]
    bracketed: bool


@dataclass(slots=True)
class TokenizedLine:
    """`text` is the line without what the other fields took from it; `tokens` point into it."""

    text: str = ""
    tokens: list[Token] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    id: str = ""
    ride_id: str = ""
    ride_name: str = ""
    prices: list[int] = field(default_factory=list)
    added: int = 0
    each: bool = False
    house_price: int | None = None
    attrition: int | None = None
    waived: list[str] = field(default_factory=list)

    def text_between(self, first: int, last: int) -> str:
        """The text from one token to another, as written."""
        text = self.text[self.tokens[first].start : self.tokens[last].end]
        return text + ")" * (text.count("(") > text.count(")"))


def tokenize(line: str) -> TokenizedLine:
    found = TokenizedLine()
    text = NAME_OR_ID.sub(lambda match: _take_name_or_id(found, match), line)
    if found.names and not re.search(r"[^\W\d]", PRICE.sub("", text)):
        # Every cell is quoted, as in a CSV without a header.
        text, found.names = re.sub('["“”]', "", line), []
    text = CENTIMETRES.sub(lambda calibre: f"{calibre[1]}{calibre[2] or 0}mm", text)
    text = " ".join(text.translate(NARROW).split())
    text = HOUSE_RULE.sub(lambda match: _take_house_rule(found, match), text)
    found.text = PRICE.sub(lambda match: _take_price(found, match), text)
    found.tokens = _tokens(found.text)
    return found


def number(text: str) -> int:
    """The first in `text`, in figures or in words. 'A man' is one."""
    if figures := re.search(NUMBER, text):
        return int(re.sub(r"\D", "", figures[0]))
    return next((n for n, word in enumerate(NUMBERS, 1) if text.lower().startswith(word)), 1)


def _take_name_or_id(found: TokenizedLine, match: re.Match[str]) -> str:
    if match["ride"]:
        found.ride_id, found.ride_name = unquote(match["id"]), match["ride"].split(" ", 2)[2]
        return ","
    if match["id"]:
        found.id = unquote(match["id"])
        return ","
    quoted = match["quoted"]
    if len(quoted) < 2 or quoted[-1] not in '”"»“':
        return match[0]
    words = quoted[1:-1].strip() if quoted[0] in "«„" else unquote(quoted)
    if match["verb"]:
        return match["verb"] + words
    found.names.append(words)
    return " "


def _take_house_rule(found: TokenizedLine, match: re.Match[str]) -> str:
    if match["attrition"]:
        found.attrition = number(match["attrition"])
    else:
        found.waived.append(match["waived"])
    return ","


def _take_price(found: TokenizedLine, match: re.Match[str]) -> str:
    price = number(match["added"] or match["price"] or match["labelled"])
    if match["house"]:
        found.house_price = price
    elif match["added"] or match["plus"]:
        found.added += price
    else:
        found.prices.append(price)
    found.each |= bool(match["each"])
    return ","


def _tokens(text: str) -> list[Token]:
    tokens: list[Token] = []
    separators: set[str] = set()

    def add(kind: TokenKind, start: int, end: int) -> None:
        if re.search(r"\w", text[start:end]):
            bracketed = text.count("(", 0, start) > text.count(")", 0, start)
            written = text[start:end].strip()
            tokens.append(Token(kind, written, start, end, frozenset(separators), bracketed))
            separators.clear()

    start = 0
    for match in TOKEN.finditer(text):
        add(TokenKind.TEXT, start, match.start())
        start = match.end()
        if match["quality"] or match["men"]:
            add(TokenKind.QUALITY if match["quality"] else TokenKind.MEN, *match.span())
        elif match["ride"]:
            separators.add("in")
        elif mark := match["mark"]:
            separators.add(SEPARATORS.get(mark.lower(), mark.lower()))
    add(TokenKind.TEXT, start, len(text))
    return tokens
