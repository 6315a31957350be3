"""From a file's bytes to a draft."""

from collections.abc import Iterable

from ...engine.document import TooLargeError
from ...engine.rulebook import Rulebook
from ..draft import Draft
from . import archive, limits, markup
from .errors import RosterError
from .platoons import PlatoonReader
from .tree import Platoon, read_roster


def read(rulebook: Rulebook, raw: bytes) -> Draft | None:
    """None if `raw` is in some other format. Raises DocumentError for a roster that is broken."""
    if len(raw) > limits.BYTES:
        raise TooLargeError(limits.TOO_LARGE)
    zipped = archive.is_zip(raw)
    text = markup.text_of(archive.unpack(raw) if zipped else raw)
    values = markup.parse(text)
    if values is None:
        if zipped:
            raise RosterError("The file in the zip is not a BattleScribe roster.")
        return None

    roster, reader = read_roster(values), PlatoonReader(rulebook)
    if not roster.platoons:
        raise RosterError("The roster is empty: it has no platoons.")
    platoons = tuple(reader.read(roster.platoons))
    total = round(_total(roster.platoons))
    if roster.total is not None and round(roster.total) != total:
        reader.remarks.append(
            f"The file gives its total as {roster.total:,.0f}, but its parts add up to {total:,}."
        )
    return Draft(
        format="New Recruit roster" if text.startswith("{") else "BattleScribe roster",
        platoons=platoons,
        name=roster.name,
        notes=roster.notes,
        side=max(reader.sides, key=reader.sides.count, default=None),
        # BattleScribe writes -1 for no limit.
        points=round(roster.limit) if roster.limit and roster.limit > 0 else None,
        total=total,
        skipped=tuple(reader.skipped),
        remarks=tuple(dict.fromkeys(reader.remarks)),
    )


def _total(platoons: Iterable[Platoon]) -> float:
    return sum(
        sum(selection.total for selection in platoon.selections) + _total(platoon.platoons)
        for platoon in platoons
    )
