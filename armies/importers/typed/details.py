"""The details of a unit: each a quality, some men, an option, a ride or a price, with its count.

detail = [no] [count] [extra] thing [count]
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from ...engine.catalogue import Option
from ..names.options import OptionNames
from ..names.spelling import word_set, words_of
from ..names.units import Candidates, UnitNames
from .tokens import Kind, Token, TokenizedLine, number

MAX_TOKENS = 6
# A bare number above this is a price.
MAX_COUNT = 20
LEADERS = word_set("nco officer")
# These tie two words into one detail: 'NCO with SMG', 'Panzerfaust (x2)', 'LMG: none'.
TIES = frozenset(("with", "open", "colon"))


class Thing(Enum):
    QUALITY = auto()
    MEN = auto()
    RIFLEMEN = auto()
    OPTION = auto()
    STANDARD = auto()  # What the unit has anyway, its leader included.
    RIDE = auto()
    PRICE = auto()
    NUMBER = auto()  # With no word to say what it counts.
    COUNT = auto()
    OTHER_UNIT = auto()
    UNKNOWN = auto()


SAME_THINGS = (Kind.QUALITY, Kind.MEN, Kind.RIFLEMEN, Kind.PRICE, Kind.NUMBER, Kind.COUNT)
COUNTED = (Thing.MEN, Thing.RIFLEMEN, Thing.OPTION, Thing.STANDARD, Thing.UNKNOWN)
FIGURES = (Thing.NUMBER, Thing.COUNT)


@dataclass(slots=True)
class Detail:
    """`option` is the one that an OPTION seems to be. `for_all` is for 'all with SMGs'."""

    thing: Thing
    text: str
    separators: frozenset[str] = frozenset()
    bracketed: bool = False
    count: int | None = None
    option: Option | None = None
    extra: bool = False
    for_all: bool = False

    @property
    def words(self) -> frozenset[str]:
        return frozenset(words_of(self.text))

    @property
    def is_leader(self) -> bool:
        return self.thing in (Thing.OPTION, Thing.STANDARD) and bool(self.words & LEADERS)


class DetailParser:
    """Reads details for a unit of one of the types in `found`."""

    def __init__(self, units: UnitNames, options: OptionNames, found: Candidates) -> None:
        self.units, self.options, self.found = units, options, found
        self.offered = options.granted | found.options

    def parse(self, line: TokenizedLine, start: int = 0, end: int | None = None) -> list[Detail]:
        details: list[Detail] = []
        index, end = start, len(line.tokens) if end is None else end
        keywords, separators, is_negated = set[Kind](), frozenset[str](), False
        while index < end:
            token = line.tokens[index]
            detail, index = self._thing(line, index, end)
            separators |= token.separators
            ends_detail = index == end or line.tokens[index].separators - {"with"}
            if detail is None and token.kind is Kind.NO and ends_detail:
                # 'LMG: none'.
                if details and separators & TIES and not keywords:
                    details.pop()
            elif detail is None:
                keywords.add(token.kind)
            else:
                # 'No LMG or SMG' has neither, where 'no LMG and 2 SMGs' has the SMGs.
                is_negated &= separators == {"and"} and detail.thing not in FIGURES
                is_negated |= Kind.NO in keywords
                detail.separators, detail.bracketed = separators, token.bracketed
                detail.extra, detail.for_all = Kind.EXTRA in keywords, Kind.ALL in keywords
                details += [] if is_negated else [detail]
                keywords, separators = set(), frozenset()
        if Kind.EXTRA in keywords and details:
            details[-1].extra = True
        return self._with_counts(details)

    def _thing(self, line: TokenizedLine, start: int, end: int) -> tuple[Detail | None, int]:
        """What begins at a token, and where it ends. None for a keyword that qualifies the next."""
        token = line.tokens[start]
        if token.kind in (Kind.WORD, Kind.NUMBER, Kind.EXTRA) or token.text.lower() == "at":
            if known := self._known(line, start, end):
                return known
        if token.kind in SAME_THINGS:
            return Detail(Thing[token.kind.name], token.text), start + 1
        if token.kind is Kind.RIDE and start + 1 < end:
            return self._ride(line, start + 1, end)
        if token.kind is not Kind.WORD:
            return None, start + 1
        stop = start + 1
        while stop < end and not line.tokens[stop].separators and _is_plain(line.tokens[stop]):
            if self._known(line, stop, end):
                break
            stop += 1
        return Detail(Thing.UNKNOWN, line.written(start, stop)), stop

    def _known(self, line: TokenizedLine, start: int, end: int) -> tuple[Detail, int] | None:
        """The longest run of tokens that is an option, the unit's own kit, or another unit."""
        unit_types, stop = self.found.unit_types, start + 1
        plain = None
        while stop < min(start + MAX_TOKENS, end):
            token = line.tokens[stop]
            if token.kind in (Kind.PRICE, Kind.COUNT) or not token.separators <= TIES:
                break
            plain = plain or (stop if token.separators else None)
            stop += 1
        for last in range(stop, start, -1):
            text, is_plain = line.written(start, last), last <= (plain or stop)
            if line.tokens[last - 1].kind is Kind.FILLER or not any(map(str.isalpha, text)):
                continue
            slug = self.options.named(text)
            meant = self.options.among(text, self.offered) if slug or is_plain else None
            if meant:
                return Detail(Thing.OPTION, text, option=self.offered[meant]), last
            if line.tokens[start].kind is not Kind.WORD and not slug and text[0].isdigit():
                # A count comes before its thing, and is no part of it.
                if not self.units.by_name(text):
                    continue
            if (slug or is_plain) and any(self.options.is_standard(text, u) for u in unit_types):
                return Detail(Thing.STANDARD, text), last
            if slug:
                return Detail(Thing.OPTION, text), last
            if is_plain and (other := self.units.exactly(text)):
                carries = other.unit_types[0].kind == "transport"
                if carries and any(unit_type.is_troops for unit_type in unit_types):
                    return self._ride(line, start, end)
                return Detail(Thing.OTHER_UNIT, text), last
        return None

    def _ride(self, line: TokenizedLine, start: int, end: int) -> tuple[Detail, int]:
        """The vehicle keeps what is bracketed after it, or joined to it by 'with'."""
        tokens, stop = line.tokens, start + 1
        while stop < end and tokens[stop].kind is not Kind.RIDE:
            inside = tokens[stop].bracketed and not tokens[start].bracketed
            tied = tokens[stop].separators <= {"with"} and tokens[stop].kind is not Kind.PRICE
            if not (inside or tied):
                break
            stop += 1
        return Detail(Thing.RIDE, line.written(start, stop)), stop

    def _with_counts(self, details: list[Detail]) -> list[Detail]:
        """Gives each figure to the thing that it counts: the next, or else the one before."""
        counted: list[Detail] = []
        for detail, after in zip(details, [*details[1:], None], strict=False):
            last = counted[-1] if counted else None
            if detail.thing not in FIGURES:
                counted.append(detail)
                continue
            detail.count = number(detail.text)
            fits_last = last and detail.separators <= TIES - {"with"} and _may_count(detail, last)
            fits_next = after and not after.separators and _may_count(detail, after)
            fits_last = fits_last and last and last.thing is not Thing.QUALITY
            if last and fits_last and (not fits_next or detail.text[0] in "xX×*"):
                last.count = detail.count
            elif after and fits_next:
                after.count, after.separators = detail.count, detail.separators
                after.extra |= detail.extra
            else:
                counted.append(detail)
        return list(_men_of_a_quality(counted))


def _men_of_a_quality(details: list[Detail]) -> Iterator[Detail]:
    """'9 regular soldiers' and '10x Regular' are men, and their quality."""
    for detail, after in zip(details, [*details[1:], None], strict=False):
        if detail.thing is Thing.QUALITY and detail.count is not None:
            if after and not after.separators and after.thing in COUNTED and after.count is None:
                after.count, after.separators = detail.count, detail.separators
                after.extra |= detail.extra
            else:
                yield replace(detail, thing=Thing.MEN)
        yield detail


def _may_count(figure: Detail, thing: Detail) -> bool:
    """A bare number that is too large for an option is its price, or the men."""
    if thing.count is not None or thing.thing not in (*COUNTED, Thing.QUALITY):
        return False
    most = thing.option.max + 1 if thing.option else MAX_COUNT
    return figure.thing is Thing.COUNT or thing.thing is Thing.MEN or (figure.count or 0) <= most


def _is_plain(token: Token) -> bool:
    return token.kind in (Kind.WORD, Kind.FILLER)
