"""How a revealed chit may be shared among its stack."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from armies.engine import words
from armies.engine.document import DocumentError, Fault
from armies.engine.document.errors import printable
from armies.engine.translation import gettext_lazy as _

from . import figures, labels
from .state import BattleProblem, Chit


@dataclass(frozen=True)
class Share:
    unit: str
    losses: int = 0
    retreats: int = 0
    eliminated: bool = False

    @property
    def hits(self) -> tuple[int, int]:
        """In the order that compares shares: a loss is worse than any number of retreats."""
        return self.losses, self.retreats


def lawful_shares(chit: Chit, given: list[Share]) -> list[Share]:
    """One for each surviving unit: a unit left out takes nothing. Raises DocumentError."""
    shares, paths, faults = {unit: Share(unit) for unit in chit.survivors}, {}, []
    for index, share in enumerate(given):
        path, name = f"shares[{index}]", printable(share.unit)
        if (unit := chit.survivor(chit.side, share.unit)) is None:
            units = words.listed_lazy(chit.survivors) or _("no surviving unit")
            message = _("The chit lies on {units}, not on {name}.", units=units, name=name)
            faults.append(Fault(f"{path}.unit", message))
        elif unit in paths:
            faults.append(Fault(f"{path}.unit", _("{name} is given twice.", name=name)))
        else:
            shares[unit], paths[unit] = replace(share, unit=unit), path
    faults = faults or [
        Fault(paths.get(problem.unit, "shares"), problem.message)
        for problem in check(chit, list(shares.values()))
    ]
    if faults:
        raise DocumentError(*faults)
    return list(shares.values())


def check(chit: Chit, shares: list[Share]) -> Iterator[BattleProblem]:
    due = figures.HITS[chit.face or "X"]
    taken = sum(share.losses for share in shares), sum(share.retreats for share in shares)
    wiped_out = all(share.eliminated for share in shares)
    # The whole result is taken, unless no unit is left to take the rest.
    if taken[0] > due[0] or taken[1] > due[1] or (taken != due and not wiped_out):
        hits = {"due": labels.hits(*due), "taken": labels.hits(*taken)}
        yield BattleProblem("share-total", _("The chit is {due}, and this shares {taken}.", **hits))

    for share in shares:
        if share.eliminated and not share.losses:
            message = _("{unit} can’t be eliminated without a step loss.", unit=share.unit)
            yield BattleProblem("share-eliminated", message, share.unit)
        if share.eliminated and share.retreats and not wiped_out:
            message = _("{unit} is eliminated, so another unit takes the retreat.", unit=share.unit)
            yield BattleProblem("share-eliminated", message, share.unit)

    for point in (share for share in shares if share.unit == chit.point and not share.eliminated):
        worst = max(shares, key=lambda share: share.hits)
        if worst.hits > point.hits:
            message = _(
                "The point unit can’t take a lighter share than another, unless it is "
                "eliminated: {point} takes {point_hits}, and {other} takes {other_hits}.",
                point=point.unit,
                point_hits=labels.hits(*point.hits),
                other=worst.unit,
                other_hits=labels.hits(*worst.hits),
            )
            yield BattleProblem("share-point", message, point.unit)
