"""From a file's bytes to a draft."""

from collections.abc import Iterable

from ...common.text import FileError
from ...engine.document import TooLargeError
from ...engine.rulebook import Rulebook
from ...engine.translation import gettext as _
from ..draft import DraftForce
from . import archive, limits, markup
from .platoons import PlatoonReader
from .tree import RosterForce, read_roster


def read(rulebook: Rulebook, raw: bytes) -> DraftForce | None:
    """None if `raw` is in some other format. Raises DocumentError for a roster that is broken."""
    if len(raw) > limits.BYTES:
        raise TooLargeError(limits.TOO_LARGE)
    zipped = archive.is_zip(raw)
    text = markup.text_of(archive.unpack(raw) if zipped else raw)
    values = markup.parse(text)
    if values is None:
        if zipped:
            raise FileError(_("The file in the zip is not a BattleScribe roster."))
        return None

    roster, reader = read_roster(values), PlatoonReader(rulebook)
    if not roster.platoons:
        raise FileError(_("The roster is empty: it has no platoons."))
    platoons = tuple(reader.read(roster.platoons))
    total = round(_total(roster.platoons))
    if roster.total is not None and round(roster.total) != total:
        totals = {"total": roster.total, "sum": total}
        reader.remarks.append(
            _(
                "The file gives its total as {total:,.0f}, but its parts add up to {sum:,}.",
                **totals,
            )
        )
    return DraftForce(
        format=_("New Recruit roster") if text.startswith("{") else _("BattleScribe roster"),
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


def _total(platoons: Iterable[RosterForce]) -> float:
    return sum(
        sum(selection.total for selection in platoon.selections) + _total(platoon.platoons)
        for platoon in platoons
    )
