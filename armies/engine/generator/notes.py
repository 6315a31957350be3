"""What the generator tells the player about a force that it has completed."""

from collections.abc import Iterator, Mapping

from .. import words
from ..collection import listed
from ..document import limits
from ..resolve import ResolvedForce, ResolvedUnit
from ..translation import Text, gettext_lazy as _
from ..verdict import Verdict
from .spending import MAX_UNSPENT


def notes_on(
    before: ResolvedForce, after: Verdict, to_borrow: Mapping[str, int] | None
) -> Iterator[Text]:
    """`to_borrow` is None if there is no collection."""
    pairs = [(unit, after.resolved.units[id]) for id, unit in before.units.items()]
    if grown := [new.label for old, new in pairs if new.points != old.points]:
        yield _("Gave more men or equipment to {units}.", units=words.listed_lazy(grown))
    moved = [(old.vehicle, new) for old, new in pairs if new.unit.rides_in != old.unit.rides_in]
    if moves := [_move(new, after.resolved.units[left.id]) for left, new in moved if left]:
        yield _("To make the seating legal, {moves}.", moves=words.listed_lazy(moves))
    if seated := [new.label for old, new in pairs if new.vehicle and not old.vehicle]:
        yield _("Found transport for {units}.", units=words.listed_lazy(seated))
    if to_borrow:
        note = _("Your collection makes no legal force here. This one borrows the least: {items}.")
        if before.units:
            note = _("With the units that you chose, you would have to borrow {items}.")
        yield note.format(items=listed(before.rulebook, to_borrow))
    if after.points_left > MAX_UNSPENT:
        # Room is kept for a ride for each unit, so the limit can bind before it is reached.
        note = _(
            "This force can spend {spent:,} of its {points}, within the limit of {limit} units."
        )
        if len(after.resolved.units) <= limits.UNITS // 2 and to_borrow is not None:
            note = _("From your collection, this force can spend {spent:,} of its {points}.")
        elif len(after.resolved.units) <= limits.UNITS // 2:
            note = _(
                "This force can spend {spent:,} of its {points}, short of buying empty vehicles "
                "or idle emplacements."
            )
        points = words.POINTS.format(count=after.allowance)
        yield note.format(spent=after.points, points=points, limit=limits.UNITS)


def _move(unit: ResolvedUnit, left: ResolvedUnit) -> Text:
    if not unit.vehicle:
        return _("took {unit} off {old}", unit=unit.label, old=left.label)
    move = _("moved {unit} from {old} to {new}")
    return move.format(unit=unit.label, old=left.label, new=unit.vehicle.label)
