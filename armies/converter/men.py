"""A unit's men: who must be there, who fills the ranks, and who is optional."""

import re
from dataclasses import dataclass, field

from .entries import Entry, Selected
from .forms import quality_in
from .kit import Kit, kit_of
from .lookup import Lookup

LEADER = re.compile(r"\bNCO\b|leader|officer|sergeant", re.I)


@dataclass
class Men:
    """`fixed` are compulsory, and the rest are `plain` unless one of the `special` is chosen."""

    fewest: int = 0
    most: int = 0
    fixed: list[tuple[Entry, int]] = field(default_factory=list)
    plain: Entry | None = None
    special: list[Entry] = field(default_factory=list)

    @property
    def fewest_plain(self) -> int:
        return self.fewest - sum(count for _, count in self.fixed)

    @property
    def leader(self) -> Entry | None:
        return next((man for man, _ in self.fixed if LEADER.search(man.name)), None)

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
        armed = bool(re.search(r"\bwith\b|loader", man.name, re.I))
        is_leader, price = bool(LEADER.search(man.name)), kit_of(lookup, man, selected).cost
        return is_leader, armed, quality_in(man.name) != quality, -room(man), price

    flexible = [man for man in shown if room(man) > man.fewest(selected)]
    numerous = [man for man in shown if man.fewest(selected) > 1]
    plain = min(flexible + numerous, key=plainness, default=None)
    fixed = [(man, man.fewest(selected)) for man in shown if man is not plain]
    fewest = max(group.fewest(selected), sum(man.fewest(selected) for man in shown))
    most = sum(map(room, shown))
    return Men(
        fewest,
        max(most if limit is None else min(most, limit), fewest),
        [(man, count) for man, count in fixed if count],
        plain,
        [man for man in flexible if man is not plain],
    )
