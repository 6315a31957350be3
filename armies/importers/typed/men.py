"""How many men a unit's details come to, and the other numbers that they could mean."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...engine.catalogue import UnitType
from ..names.spelling import word_set
from .details import Detail, Thing

JOINED = frozenset(("plus", "and"))
GUNNERS, LOADERS = word_set("gunner operator"), word_set("loader")


class Size(NamedTuple):
    """`extra` are those above `men`, or above the smallest unit."""

    men: int | None = None
    extra: int = 0

    def fits(self, unit_type: UnitType) -> bool:
        men = (unit_type.min_men if self.men is None else self.men) + self.extra
        return unit_type.min_men <= men <= unit_type.max_men


@dataclass(slots=True)
class Tally:
    """The men that a line mentions, by what it calls them."""

    # '10 men'. It may or may not include the leader.
    men: int | None = None
    riflemen: int = 0
    # Those listed by their job or weapon, and any joined to `men` by a plus.
    others: int = 0
    extra: int = 0
    # How many would carry the weapons that are listed without a man: alone, and with loaders.
    gunners: int = 0
    crews: int = 0
    has_leader: bool = False
    # How the line puts the leader beside `men`: 'joined', 'listed', or not as a man at all.
    leader: str = ""
    is_added: bool = False
    counts_weapons: bool = False
    contradictions: list[str] = field(default_factory=list)


def tally(details: Sequence[Detail], smallest: int) -> Tally:
    """`smallest` is the fewest men that the unit can have. With one, he is its leader."""
    found, last = Tally(), None
    for detail, after in zip(details, [*details[1:], None], strict=False):
        if detail.is_leader:
            _add_leader(found, detail, last)
        elif detail.thing in (Thing.MEN, Thing.RIFLEMEN):
            _add_men(found, detail, last, after, smallest)
        elif detail.thing is Thing.STANDARD and detail.words & (LOADERS | GUNNERS):
            found.others, found.crews = found.others + (detail.count or 1), found.crews - 1
            found.counts_weapons = True
        elif detail.thing is Thing.STANDARD and detail.count and not arms(last, detail):
            found.riflemen += detail.count if smallest > 1 or "infantry" in detail.words else 0
        elif detail.option and not arms(last, detail):
            count, takes = detail.count or 1, detail.option.takes
            if "team" in detail.words or detail.words & (LOADERS | GUNNERS):
                found.others += count * (takes if "team" in detail.words else 1)
            else:
                found.gunners += count * bool(takes)
                found.crews += count * takes
                found.counts_weapons |= bool(takes and detail.count)
        last = last if detail.thing in (Thing.QUALITY, Thing.PRICE) else detail
    return found


def arms(men: Detail | None, weapon: Detail | None) -> bool:
    """Whether they are '2 men with SMGs'."""
    if not (men and weapon and men.thing in (Thing.MEN, Thing.RIFLEMEN)) or weapon.is_leader:
        return False
    return weapon.thing in (Thing.OPTION, Thing.STANDARD) and "with" in weapon.separators


def _add_leader(found: Tally, leader: Detail, last: Detail | None) -> None:
    # 'NCO SMG' is an option. 'NCO with SMG' and '1x NCO SMG' are a man as well.
    words = leader.text.lower().replace(":", " with ").replace("(", " with ").split()
    is_man = leader.thing is Thing.STANDARD or leader.count or {"with", "w/"} & set(words)
    found.has_leader = True
    if found.men is None and is_man:
        found.leader = "listed"
    elif last and last.thing is Thing.MEN and is_man and "among" not in leader.separators:
        found.leader = "joined" if leader.separators & JOINED else found.leader
        if leader.thing is Thing.STANDARD and not leader.bracketed:
            found.leader = found.leader or "listed"


def _add_men(
    found: Tally, men: Detail, last: Detail | None, after: Detail | None, smallest: int
) -> None:
    if (count := men.count) is None and not men.text.lower().endswith(("s", "men", "crew")):
        count = 1
    if count is None:
        return
    is_joined, is_armed = bool(men.separators & JOINED), arms(men, after)
    has_base = found.men is not None or found.riflemen or found.others
    if men.extra:
        found.extra += count
    elif men.thing is Thing.RIFLEMEN and not (is_armed and after and after.option):
        found.riflemen += count
    elif has_base and (is_joined or is_armed or count < smallest):
        found.others += count
    elif is_armed and after and after.option and count < smallest - 1:
        found.others += count
    elif found.men is None:
        found.men, found.is_added = count, "plus" in men.separators
        if (last and last.is_leader and is_joined) or (
            smallest == 1 and men.separators & {*JOINED, "with"}
        ):
            found.leader = "joined"
    elif count != found.men:
        found.contradictions.append(f"{count} {men.text}")


def sizes(found: Tally, unit_types: Sequence[UnitType]) -> tuple[list[Size], bool]:
    """Those that the unit could have, likeliest first, and whether the first is beyond doubt."""
    is_led = any(unit_type.min_men == 1 for unit_type in unit_types)
    ways = list(_ways(found, is_led))
    ways += [(Size(size.men), False) for size, _sure in ways if found.extra and size.men]
    possible = [way for way in ways if any(map(way[0].fits, unit_types))] or ways[:1]
    distinct = list(dict.fromkeys(size for size, _sure in possible))
    return distinct, possible[0][1] or (len(distinct) == 1 and not ways[0][1])


def _ways(found: Tally, is_led: bool) -> Iterator[tuple[Size, bool]]:
    men, others, extra = found.men, found.others, found.extra
    if men is None and (found.riflemen or (found.leader and others)):
        listed = found.riflemen + others + (found.has_leader or is_led)
        weapons = (found.gunners, max(found.crews, 0))
        order = (weapons[0], 0, weapons[1]) if found.counts_weapons else (0, *weapons)
        sure = (found.has_leader or is_led) and not found.gunners
        yield from ((Size(listed + more, extra), sure) for more in order)
        yield from ((Size(n, extra), False) for n in (listed - others, listed + 1, listed - 1))
        yield Size(None, extra), False
    elif men is None:
        yield Size(None, extra), True
    elif found.leader:
        yield Size(men + 1 + others + found.riflemen, extra), not (others or found.riflemen)
        yield Size(men + 1, extra), False
        yield Size(men + 1 + others + found.gunners, extra), False
        if found.leader != "joined" or is_led:
            yield Size(men, extra), False
    elif found.is_added:
        yield Size(None, men + extra), True
        yield from ((Size(n, extra), False) for n in (men + 1, men))
    else:
        yield Size(men, extra), True
        if found.has_leader or is_led:
            yield Size(men + 1, extra), False
        if others:
            yield Size(men + others + found.has_leader, extra), False
