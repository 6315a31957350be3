"""How many men a unit's details come to, and the other numbers that they could mean."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ...engine.catalogue import UnitType
from ..names.spelling import words_of
from .details import JOINED, PEOPLE, arms, is_plural, with_neighbours
from .tokens import Kind, Token

ARMED = re.compile(r"(?i)\b(?:with|avec|mit)\b|[/:(]")
# All its men, or 0 for the fewest that it can have, and any on top of those.
Size = tuple[int, int]


def fits(unit_types: Sequence[UnitType], men: int, extra: int = 0) -> bool:
    return any(u.min_men <= (men or u.min_men) + extra <= u.max_men for u in unit_types)


@dataclass(slots=True)
class Tally:
    """The men that a line mentions, by how it mentions them."""

    smallest: int
    stated: int = 0  # '10 men'
    listed: int = 0  # '7 riflemen', '2 men with SMGs', 'loader'
    extra: int = 0  # '+5 men'
    weapons: int = 0  # Each needs a man, who may or may not be among the rest.
    has_leader: bool = False
    adds_leader: bool = False  # 'NCO with SMG, 9 men', but not 'NCO SMG, 9 men'
    joins_leader: bool = False  # 'NCO + 9 men'
    adds_weapons: bool = False
    is_doubtful: bool = False

    def add_leader(self, last: Token, leader: Token, after: Token) -> None:
        is_man = bool(leader.kind is Kind.STANDARD or leader.count or ARMED.search(leader.text))
        if self.stated:
            joins = is_man and last.kind is Kind.MEN and not JOINED.isdisjoint(leader.separators)
            is_alone = leader.kind is Kind.STANDARD and after.kind not in PEOPLE
            self.is_doubtful |= is_alone and not (joins or "among" in leader.separators)
        else:
            joins = after.kind is Kind.MEN and not JOINED.isdisjoint(after.separators)
        self.adds_leader |= joins or (is_man and not self.stated)
        self.has_leader, self.joins_leader = True, self.joins_leader or joins

    def add_men(self, last: Token, men: Token, after: Token) -> None:
        count, is_first = men.count or 1, not (self.stated or self.listed or self.adds_leader)
        is_added = (
            "plus" in men.separators and bool(men.count) and (is_first or last.kind in PEOPLE)
        )
        # A headquarters team is its leader, and those with him.
        is_added |= self.smallest == 1 and not men.separators.isdisjoint((*JOINED, "with"))
        is_part = count < self.smallest and (self.listed or arms(men, after))
        if is_added or Kind.EXTRA in men.qualifiers:
            self.extra += count
        elif men.kind is Kind.MEN and not (self.stated or is_part):
            self.stated = count
        else:
            self.listed += count
            self.adds_weapons |= "loader" in words_of(men.text)
            self.is_doubtful |= (
                men.kind is Kind.MEN and count >= self.smallest > 1 and not arms(men, after)
            )

    def totals(self) -> tuple[list[int], bool]:
        """Without the extra men, likeliest first, and whether the first is beyond doubt."""
        leader = self.has_leader or self.smallest == 1
        men = self.stated + self.listed + leader
        if self.stated and not self.adds_leader:
            return [self.stated, self.stated + leader, men], not self.is_doubtful
        if not self.stated and (not self.listed or men + self.weapons < self.smallest):
            return [0], True
        totals = [men + self.weapons * self.adds_weapons, men, men + self.weapons]
        # An LMG has a loader too, and the leader may be among the men after all.
        totals += [men + self.weapons + 1] if self.weapons else []
        totals += [self.stated + 1] if self.stated else []
        totals += [] if self.joins_leader else [men - 1 if leader else men + 1]
        return totals, leader and not (self.listed and (self.stated or self.weapons))


def sizes(details: Sequence[Token], unit_types: Sequence[UnitType]) -> tuple[list[Size], bool]:
    """Those that the unit could have, likeliest first, and whether the first is beyond doubt."""
    tally = Tally(min((unit_type.min_men for unit_type in unit_types), default=0))
    for last, detail, after in with_neighbours(details):
        takes = detail.option.takes if detail.option else 0
        if detail.is_leader:
            tally.add_leader(last, detail, after)
        elif detail.kind in PEOPLE:
            # 'Men: 8' has a label, and 'riflemen' no number.
            if detail.count or not (is_plural(detail) or "colon" in after.separators):
                tally.add_men(last, detail, after)
        elif takes and after.kind is Kind.RIFLEMEN and not after.separators:
            # '2x SMG gunners'.
            after.count = after.count or detail.count
        elif takes and "team" in words_of(detail.text) and not arms(last, detail):
            tally.listed += takes * (detail.count or 1)
        elif takes and not arms(last, detail):
            tally.weapons += detail.count or 1
            tally.adds_weapons |= bool(detail.count and not tally.stated)
    totals, is_sure = tally.totals()
    ways = [(men, tally.extra) for men in totals] + [(men, 0) for men in totals if men]
    # '+ 9 men' may be those beside the leader, or all of them.
    ways += [(tally.extra + 1, 0), (tally.extra, 0)] if totals == [0] and tally.extra else []
    possible = [size for size in dict.fromkeys(ways) if fits(unit_types, *size)] or ways[:1]
    return possible, is_sure if possible[0] == ways[0] else bool(tally.stated and not possible[1:])
