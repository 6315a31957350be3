"""The details of a unit: each a quality, some men, an option, a ride or a price.

A detail is `[no] [count] [extra] thing [count]`. What is not understood stays a WORD.
"""

from collections.abc import Iterator, Sequence

from ..names.options import OptionNames
from ..names.spelling import words_of
from ..names.units import Candidates, UnitNames
from ..names.vocabulary import LIST_LANGUAGES, own_words
from .tokens import Kind, Token, TokenizedLine, number

# An option's name may be twice as long as any other.
MAX_TOKENS = 6
# A bare number above this is a price.
MAX_COUNT = 20
# These tie two words into one detail: 'NCO with SMG', 'Panzerfaust (x2)', 'LMG: none'.
TIES = frozenset(("with", "open", "colon"))
JOINED = frozenset(("plus", "and"))
QUALIFIERS = (Kind.EXTRA, Kind.ALL, Kind.NO, Kind.FILLER, Kind.RIDE)
FIGURES = (Kind.NUMBER, Kind.COUNT)
PEOPLE = (Kind.MEN, Kind.RIFLEMEN)
KIT = (Kind.OPTION, Kind.STANDARD)
MAY_END_A_NAME = (Kind.WORD, Kind.NUMBER, Kind.RIFLEMEN)
MAY_BEGIN_A_NAME = (*MAY_END_A_NAME, Kind.EXTRA, Kind.FILLER)
END = Token(Kind.FILLER, "")


class DetailParser:
    """Reads details for a unit of one of the types in `found`."""

    def __init__(self, units: UnitNames, options: OptionNames, found: Candidates) -> None:
        self.units, self.options, self.unit_types = units, options, found.unit_types
        self.offered = options.typed_for(found.unit_types)

    def parse(
        self, line: TokenizedLine, start: int = 0, end: int | None = None, before_name: bool = False
    ) -> list[Token]:
        details: list[Token] = []
        end = len(line.tokens) if end is None else end
        qualifiers, separators, is_negated = frozenset[Kind](), frozenset[str](), False
        is_list = False
        while start < end:
            first = line.tokens[start]
            if details and not is_negated and (taken := _take_bearers(line, start, details)):
                start += taken
                continue
            detail, start = self._known(line, start, end) or self._other(line, start, end)
            separators |= first.separators
            if Kind.NO in qualifiers:
                # 'Without: LMG, SMG' has neither, and 'no upgrades, 8 men' has its men.
                is_list = "colon" in first.separators
                qualifiers -= {Kind.NO} if first.separators & {"comma", "close"} else set()
            is_last = start == end or line.tokens[start].separators - {"with"}
            if detail is first and is_last and details and first.kind is Kind.EXTRA:
                details[-1].qualifiers |= {Kind.EXTRA}
            elif detail is first and is_last and details and first.kind is Kind.NO:
                if details[-1].option and separators == {"comma"} and LIST_LANGUAGES.get():
                    # 'FM, retiré' may be said of the option, or of the unit.
                    details.append(Token(Kind.WORD, first.text, separators))
                # 'LMG: none'.
                details = details[:-1] if separators <= TIES and not qualifiers else details
            elif detail is first and first.kind in QUALIFIERS:
                qualifiers |= {first.kind}
            else:
                # 'No LMG or SMG' has neither, where 'no LMG and 2 SMGs' has the SMGs.
                is_negated &= (
                    separators == {"and"} or (is_list and detail.kind in KIT)
                ) and detail.kind not in FIGURES
                is_negated |= Kind.NO in qualifiers
                if not is_negated or detail.kind in (Kind.WORD, Kind.PRICE):
                    kept = Token(detail.kind, detail.text, separators, first.bracketed)
                    kept.option, kept.qualifiers = detail.option, qualifiers
                    details.append(kept)
                qualifiers, separators = frozenset(), frozenset()
        return self._with_counts(details, before_name)

    def _known(self, line: TokenizedLine, start: int, end: int) -> tuple[Token, int] | None:
        """The longest run of tokens that is an option, the unit's own kit, or another unit."""
        first, stop = line.tokens[start], start + 1
        if first.kind not in MAY_BEGIN_A_NAME:
            return None
        most = MAX_TOKENS * (2 if self.options.knows(first.text) else 1)
        while stop < min(start + most, end) and line.tokens[stop].separators <= TIES:
            stop += 1
        for last in range(stop, start, -1):
            text, tokens = line.written(start, last), line.tokens[start:last]
            if tokens[-1].kind not in MAY_END_A_NAME or text.isdecimal():
                continue
            # Only an option's name in full may have punctuation inside it.
            slug, is_plain = self.options.named(text), not any(t.separators for t in tokens[1:])
            is_team = text.lower() == "mmg team"
            if (
                (slug or is_plain)
                and not is_team
                and (meant := self.options.among(text, self.offered))
            ):
                return Token(Kind.OPTION, text, option=self.offered[meant]), last
            is_plain &= first.kind is Kind.WORD and tokens[-1].kind is not Kind.RIFLEMEN
            if (slug or is_plain) and any(
                self.options.is_standard(text, u) for u in self.unit_types
            ):
                return Token(Kind.STANDARD, text), last
            if slug:
                return Token(Kind.OPTION, text), last
            if is_plain and (other := self.units.exactly(text)):
                carries = other.unit_types[0].kind == "transport"
                if carries and any(unit_type.is_troops for unit_type in self.unit_types):
                    return self._ride(line, start, end)
                return Token(Kind.OTHER_UNIT, text), last
        return None

    def _other(self, line: TokenizedLine, start: int, end: int) -> tuple[Token, int]:
        token, stop = line.tokens[start], start + 1
        if token.kind is Kind.RIDE and stop < end:
            return self._ride(line, stop, end)
        if token.kind is not Kind.WORD:
            return token, stop
        for after in line.tokens[stop:end]:
            if after.separators or after.kind is not Kind.WORD:
                break
            stop += 1
        return Token(Kind.WORD, line.written(start, stop)), stop

    def _ride(self, line: TokenizedLine, start: int, end: int) -> tuple[Token, int]:
        """The vehicle keeps what is bracketed after it, or joined to it by 'with'."""
        stop = start + 1
        for token in line.tokens[stop:end]:
            inside = token.bracketed and not line.tokens[start].bracketed
            tied = token.separators <= {"with"} and token.kind not in (Kind.PRICE, Kind.RIDE)
            if not (inside or tied):
                break
            stop += 1
        return Token(Kind.RIDE, line.written(start, stop)), stop

    def _with_counts(self, details: list[Token], before_name: bool) -> list[Token]:
        """Gives each figure to the thing that it counts: the next, or else the one before."""
        counted: list[Token] = []
        for index, detail in enumerate(details):
            counted.append(detail)
            if detail.kind not in FIGURES:
                continue
            detail.count = number(detail.text)
            last, after, *beyond = [
                *(counted[-2:-1] or [END]),
                *details[index + 1 : index + 3],
                END,
            ]
            # '9 regular soldiers', but not '2 regular Heer squads'.
            of_quality = after.kind is Kind.QUALITY and not (after.separators or before_name)
            after = beyond[0] if of_quality else after
            fits_next = not after.separators and _may_count(detail, after)
            fits_last = detail.separators <= TIES - {"with"} and _may_count(detail, last)
            if fits_last and not (fits_next and detail.text[0].isdigit()) and not of_quality:
                last.count = counted.pop().count
            elif fits_next:
                after.count, after.separators = counted.pop().count, detail.separators
                after.qualifiers |= detail.qualifiers
            elif of_quality or (after.kind in KIT and after.separators == {"with"}):
                # '10x Regular', and '2 with SMGs'.
                detail.kind = Kind.MEN if detail.count <= MAX_COUNT else detail.kind
        is_squad = any(unit_type.kind == "squad" for unit_type in self.unit_types)
        for each in counted:
            if each.kind is Kind.STANDARD and each.count and not each.is_leader:
                # '7 rifles' and '7x Grenadier' are men, but an officer's '2 pistols' are not.
                are_men = is_squad or "infantry" in words_of(each.text)
                each.kind = (
                    Kind.RIFLEMEN if are_men and "with" not in each.separators else each.kind
                )
        return counted


def _take_bearers(line: TokenizedLine, start: int, details: list[Token]) -> int:
    """'PM pour 2 hommes' are two, and 'PM pour tous' one each. Gives how many tokens say so."""
    first, weapon = line.tokens[start], details[-1]
    if first.separators != {"with"} or not weapon.option or weapon.option.takes > 1:
        return 0
    if not line.text[: first.start].lower().rstrip().endswith(tuple(own_words("language", "for"))):
        return 0
    if first.kind is Kind.ALL:
        weapon.qualifiers |= {Kind.ALL}
        if not (weapon.option.takes or weapon.option.per_man):
            details.append(Token(Kind.WORD, first.text))
        return 1
    after = (*line.tokens[start + 1 : start + 2], END)[0]
    if first.kind is Kind.NUMBER and after.kind in PEOPLE and not after.separators:
        weapon.count = number(first.text)
        return 2
    return 0


def _may_count(figure: Token, thing: Token) -> bool:
    """A bare number that is too large for an option is its price, or the men."""
    most = thing.option.max + 1 if thing.option else MAX_COUNT
    fits = figure.kind is Kind.COUNT or thing.kind is Kind.MEN or (figure.count or 0) <= most
    return fits and thing.count is None and thing.kind in (*PEOPLE, *KIT, Kind.WORD)


def with_neighbours(details: Sequence[Token]) -> Iterator[tuple[Token, Token, Token]]:
    things = [detail for detail in details if detail.kind not in (Kind.QUALITY, Kind.PRICE)]
    return zip([END, *things], things, [*things[1:], END], strict=False)


def arms(men: Token, weapon: Token) -> bool:
    """Whether they are '2 men with SMGs'."""
    is_kit = weapon.kind in KIT and not weapon.is_leader
    return men.kind in PEOPLE and is_kit and weapon.separators <= {"with", "open"}


def is_plural(detail: Token) -> bool:
    return detail.text.lower().endswith(("s", "men", "crew", "fäuste", "size", "strength"))
