"""How a revealed chit may be shared among its stack."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from armies.engine import words
from armies.engine.document.errors import quoted
from armies.engine.document.fields import Fields
from armies.engine.verdict import Problem

from . import figures
from .reading import LARGEST, keys
from .table import Chit, hits


@dataclass(frozen=True)
class Share:
    unit: str
    losses: int = 0
    retreats: int = 0
    eliminated: bool = False

    @property
    def weight(self) -> tuple[int, int]:
        """A loss is worse than any number of retreats."""
        return self.losses, self.retreats

    def __str__(self) -> str:
        fate = ", and is eliminated" if self.eliminated else ""
        return f"{self.unit} takes {hits(*self.weight)}{fate}"


def read_shares(data: Any, chit: Chit) -> list[Share]:
    """One for each surviving unit: a unit left out takes nothing. Refuses an unlawful sharing."""
    read, shares, paths = Fields(), {}, {}
    for index, entry in enumerate(read.list(data, "shares")):
        path = f"shares[{index}]"
        given = read.object(entry, path, keys(Share), ["unit"])
        name = read.text(given.get("unit"), f"{path}.unit")
        unit = "".join(chit.covering(chit.side, name))
        if unit in shares:
            read.fault(f"{path}.unit", f"{quoted(name)} is given twice.")
        elif unit:
            paths[unit] = path
            shares[unit] = Share(
                unit,
                read.number(given.get("losses"), f"{path}.losses", LARGEST) or 0,
                read.number(given.get("retreats"), f"{path}.retreats", LARGEST) or 0,
                read.flag(given.get("eliminated"), f"{path}.eliminated"),
            )
        elif given.get("unit") is not None:
            under = words.listed(chit.survivors) or "no surviving unit"
            read.fault(f"{path}.unit", f"The chit lies on {under}, not on {quoted(name)}.")
    read.finish()
    whole = [shares.get(unit, Share(unit)) for unit in chit.survivors]
    for problem in check(chit, whole):
        read.fault(paths.get("".join(problem.units), "shares"), problem.message)
    read.finish()
    return whole


def check(chit: Chit, shares: list[Share]) -> Iterator[Problem]:
    due = figures.HITS[chit.face or "X"]
    taken = sum(share.losses for share in shares), sum(share.retreats for share in shares)
    wiped_out = all(share.eliminated for share in shares)
    # The whole result is taken, unless no unit is left to take the rest.
    if taken[0] > due[0] or taken[1] > due[1] or (taken != due and not wiped_out):
        yield _problem("share-total", f"The chit is {hits(*due)}, and this shares {hits(*taken)}.")

    for share in shares:
        if share.eliminated and not share.losses:
            message = f"{share.unit} can’t be eliminated without a step loss."
            yield _problem("share-eliminated", message, share.unit)
        if share.eliminated and share.retreats and not wiped_out:
            message = f"{share.unit} is eliminated, so another unit takes the retreat."
            yield _problem("share-eliminated", message, share.unit)

    # The point unit never takes a lighter share than another, unless it is eliminated.
    for point in (share for share in shares if share.unit == chit.point and not share.eliminated):
        worst = max(shares, key=lambda share: share.weight)
        if worst.weight > point.weight:
            message = (
                f"The point unit can’t take a lighter share than another, unless it is "
                f"eliminated: {point}, and {worst.unit} takes {hits(*worst.weight)}."
            )
            yield _problem("share-point", message, point.unit)


def _problem(code: str, message: str, *units: str) -> Problem:
    return Problem(code, message, figures.SOURCE, units=units)
