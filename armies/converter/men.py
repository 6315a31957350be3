"""A unit's men: who must be there, who fills the ranks, and who is optional."""

import re
from dataclasses import dataclass, field

from .entries import Entry
from .forms import quality_in
from .kit import Kit, kit_of
from .lookup import Lookup
from .modifiers import Selected

LEADER = re.compile(r"\bNCO\b|leader|officer|sergeant", re.I)


@dataclass
class Men:
    """`fixed` are compulsory, and the rest are `plain` unless one of the `special` is chosen."""

    fewest: int = 0
    most: int = 0
    fixed: list[tuple[Entry, int]] = field(default_factory=list)
    plain: Entry | None = None
    special: list[Entry] = field(default_factory=list)
    # How many more BSData allows, if they are special ones.
    beyond: int = 0

    @property
    def fewest_plain(self) -> int:
        return self.fewest - sum(count for _, count in self.fixed)

    @property
    def can_grow(self) -> bool:
        return self.most > self.fewest

    @property
    def always(self) -> list[Entry]:
        """The men that need no option."""
        fixed = [man for man, _count in self.fixed]
        return [*fixed, self.plain] if self.plain else fixed

    def prices(self, lookup: Lookup, selected: Selected) -> tuple[int, int]:
        """Of the fewest men, and of each one more."""
        each = kit_of(lookup, self.plain, selected).cost if self.plain else 0
        fixed = sum(kit_of(lookup, man, selected).cost * count for man, count in self.fixed)
        return fixed + each * self.fewest_plain, each


def men_of(lookup: Lookup, kit: Kit, selected: Selected, quality: str) -> Men:
    if not kit.men:
        return Men()
    group = kit.men[0]
    shown = [man for man in group.children if man.is_shown(selected) and not man.is_group]
    limit = group.most(selected)

    def room(man: Entry) -> int:
        return min((n for n in (man.most(selected), limit) if n is not None), default=0)

    def plainness(man: Entry) -> tuple[bool, bool, bool, int, int]:
        is_leader = bool(LEADER.search(man.name))
        is_armed = bool(re.search(r"\bwith\b|loader", man.name, re.I))
        is_other_quality = bool(quality) and quality_in(man.name) != quality
        return is_leader, is_armed, is_other_quality, -room(man), kit_of(lookup, man, selected).cost

    flexible = [man for man in shown if room(man) > man.fewest(selected)]
    numerous = [man for man in shown if man.fewest(selected) > 1]
    # A man who can't be completed, as all his ratings are hidden, fills no ranks.
    able = [man for man in flexible + numerous if not kit_of(lookup, man, selected).is_incomplete]
    plain = min(able, key=plainness, default=None)
    others = [man for man in shown if man is not plain]
    fixed = [(man, man.fewest(selected)) for man in others if man.fewest(selected)]
    # One leader is enough, whatever the entry allows.
    leaders = [man for man, _count in fixed if LEADER.search(man.name)]
    special = [man for man in others if man in flexible and man not in leaders]
    fewest = max(group.fewest(selected), sum(man.fewest(selected) for man in shown))
    allowed = sum(map(room, shown))
    allowed = max(allowed if limit is None else min(allowed, limit), fewest)
    if fewest:
        return Men(fewest, allowed, fixed, plain, special)
    # These join a headquarters team, where a special man has the place of a plain one.
    most = min(room(plain), allowed) if plain else 0
    return Men(0, most, fixed, plain, special, allowed - most if plain else 0)
