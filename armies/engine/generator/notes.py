"""What the generator tells the player about a force that it has completed."""

from collections.abc import Iterator, Mapping

from .. import words
from ..collection import listed
from ..document import limits
from ..resolve import ResolvedForce, ResolvedUnit
from ..translation import Text, gettext_lazy as _
from ..verdict import Verdict
from .spending import MAX_UNSPENT

# A saved force keeps the notes of its last completion, so each has a lasting code.
_GROWN = _("Gave more men or equipment to {units}.").stored_as("completion.grown")
_MOVES = _("To make the seating legal, {moves}.").stored_as("completion.moves")
_SEATED = _("Found transport for {units}.").stored_as("completion.seated")
_TO_BORROW = _("This force borrows as little as it can: {items}.").stored_as("completion.to-borrow")
_AT_LIMIT = _(
    "This force can spend {spent:,} of its {points}, within the limit of {limit} units."
).stored_as("completion.at-limit")
_FROM_COLLECTION = _(
    "From your collection, this force can spend {spent:,} of its {points}."
).stored_as("completion.from-collection")
_WITHOUT_MORE = _("Without borrowing more, it can spend {spent:,} of its {points}.").stored_as(
    "completion.without-more"
)
_NOTHING_TO_BUY = _(
    "This force can spend {spent:,} of its {points}, short of buying empty vehicles "
    "or idle emplacements."
).stored_as("completion.nothing-to-buy")
_TOOK_OFF = _("took {unit} off {old}").stored_as("completion.took-off")
_MOVED = _("moved {unit} from {old} to {new}").stored_as("completion.moved")


def notes_on(
    before: ResolvedForce, after: Verdict, to_borrow: Mapping[str, int] | None
) -> Iterator[Text]:
    """`to_borrow` is None if there is no collection."""
    pairs = [(unit, after.resolved.units[id]) for id, unit in before.units.items()]
    if grown := [new.label for old, new in pairs if _has_grown(old, new)]:
        yield _GROWN.format(units=words.listed_lazy(grown))
    moved = [(old.vehicle, new) for old, new in pairs if new.unit.rides_in != old.unit.rides_in]
    if moves := [_move(new, after.resolved.units[left.id]) for left, new in moved if left]:
        yield _MOVES.format(moves=words.listed_lazy(moves))
    if seated := [new.label for old, new in pairs if new.vehicle and not old.vehicle]:
        yield _SEATED.format(units=words.listed_lazy(seated))
    if to_borrow:
        yield _TO_BORROW.format(items=listed(before.rulebook, to_borrow))
    if after.points_left > MAX_UNSPENT:
        # Room is kept for a ride for each unit, so the limit can bind before it is reached.
        note = _AT_LIMIT
        if len(after.resolved.units) <= limits.UNITS // 2 and to_borrow is not None:
            note = _WITHOUT_MORE if to_borrow else _FROM_COLLECTION
        elif len(after.resolved.units) <= limits.UNITS // 2:
            note = _NOTHING_TO_BUY
        points = words.POINTS.format(count=after.allowance)
        yield note.format(spent=after.points, points=points, limit=limits.UNITS)


def _has_grown(old: ResolvedUnit, new: ResolvedUnit) -> bool:
    """A house price hides an option that the platoon had to have."""
    return new.points != old.points or new.unit.options != old.unit.options


def _move(unit: ResolvedUnit, left: ResolvedUnit) -> Text:
    if not unit.vehicle:
        return _TOOK_OFF.format(unit=unit.label, old=left.label)
    return _MOVED.format(unit=unit.label, old=left.label, new=unit.vehicle.label)
