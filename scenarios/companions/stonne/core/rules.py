"""What the campaign's rules fix, whatever the chart says."""

import re
from dataclasses import dataclass

from armies.engine.translation import Message, gettext_lazy as _

from .sides import FRENCH, GERMAN

INFANTRY, VEHICLES, GUNS = "infantry", "vehicles", "guns"
KINDS = {INFANTRY: _("Infantry"), VEHICLES: _("Vehicles"), GUNS: _('5/8" guns')}

ON_MAP, RESERVE, SHARED_AREA = "map", "reserve", "D"
AREAS = {GERMAN: ("A", "B", "C"), FRENCH: ("D", "E", "F", "G")}
ALL_AREAS = (*AREAS[GERMAN], *AREAS[FRENCH])
# The rules give only this centre hex. The others are printed on the map.
CENTRES = {"E": "A18"}

FANATIC_FIREFIGHTS = 2
B1_BIS_DATES = ("15AMb", "16AMb", "16PMa", "17PMb", "18AMb")
B1_BIS_MANY, B1_BIS_FEW = 21, 3
ENDS_ON = {6: 2, 7: 4}
LAST_TURN = 8
# The highest final die of each row, then the German and the French promotions.
PROMOTIONS = ((-1, 5, 8), (0, 4, 6), (1, 3, 5), (3, 2, 3), (5, 1, 2), (6, 0, 1))

DATE = re.compile(r"0?([1-9]|[12][0-9]|3[01])[ -]*([ap]m)[ -]*([ab])", re.IGNORECASE | re.ASCII)


def cite(rule: str) -> Message:
    return _("Stonne 1940, rule {rule}", rule=rule)


def parse_date(text: str) -> str | None:
    """'15amA' gives '15AMa'."""
    found = DATE.fullmatch(" ".join(text.split()))
    return f"{found[1]}{found[2].upper()}{found[3].lower()}" if found else None


def date_order(date: str) -> tuple[int, str]:
    return int(date[:-3]), date[-3:]


def low_visibility_turns(date: str) -> int:
    """Rule 36: +1 from turn 1 to this one."""
    return {"AMa": 5, "PMb": LAST_TURN}.get(date[-3:], 0)


def area_hexes(centre: str) -> list[str]:
    """Rule 37: the centre hex, and four on either side."""
    column = centre.rstrip("0123456789")
    row = int(centre.removeprefix(column))
    return [f"{column}{number}" for number in range(row - 4, row + 5)]


def eligible_areas(side: str, kind: str) -> tuple[str, ...]:
    """Rules 37 and 37.1."""
    return (*AREAS[side], SHARED_AREA) if (side, kind) == (GERMAN, INFANTRY) else AREAS[side]


def b1_bis_limit(date: str) -> int:
    """Rule 45."""
    return B1_BIS_MANY if date in B1_BIS_DATES else B1_BIS_FEW


@dataclass(frozen=True, slots=True)
class EndRoll:
    """Rules 40 and 48."""

    date: str
    turn: int
    die: int

    @property
    def modifier(self) -> int:
        return -1 if self.date.endswith("PMb") else 0

    @property
    def ends(self) -> bool:
        return self.turn >= LAST_TURN or self.die + self.modifier <= ENDS_ON[self.turn]

    @property
    def calculation(self) -> Message:
        text = _("Die {die}, against {limit} or less")
        if self.modifier:
            text = _("Die {die} − 1 on a PMb date = {final}, against {limit} or less")
        return text.format(die=self.die, final=self.die + self.modifier, limit=ENDS_ON[self.turn])


@dataclass(frozen=True, slots=True)
class Promotion:
    """Rule 46."""

    side: str
    die: int
    won: bool
    casualties: int

    @property
    def final(self) -> int:
        return self.die - 2 * self.won - self.casualties // 25

    @property
    def count(self) -> int:
        _, german, french = next(row for row in PROMOTIONS if self.final <= row[0])
        return german if self.side == GERMAN else french

    @property
    def calculation(self) -> Message:
        steps, final = self.casualties // 25, str(self.final).replace("-", "−")
        if self.won and steps:
            text = _("Die {die} − 2 for the win − {steps} for {vp} casualty VP = {final}")
        elif steps:
            text = _("Die {die} − {steps} for {vp} casualty VP = {final}")
        else:
            text = _("Die {die} − 2 for the win = {final}") if self.won else _("Die {die}")
        return text.format(die=self.die, steps=steps, vp=self.casualties, final=final)
