"""From a file's bytes to a draft."""

from dataclasses import replace

from ...common.text import FileError
from ...engine.document import TooLargeError
from ...engine.rulebook import Rulebook
from ...engine.translation import gettext as _
from ..draft import DraftForce
from . import archive, limits, markup
from .platoons import PlatoonReader
from .tree import read_roster


def read(rulebook: Rulebook, raw: bytes) -> DraftForce | None:
    """None if `raw` is in some other format. Raises DocumentError for a roster that is broken."""
    if len(raw) > limits.BYTES:
        raise TooLargeError(limits.TOO_LARGE)
    zipped = raw.startswith(archive.SIGNATURES)
    text = markup.text_of(archive.unpack(raw) if zipped else raw)
    values = markup.parse(text)
    if values is None:
        if zipped:
            raise FileError(_("The file in the zip is not a BattleScribe roster."))
        return None

    format = _("New Recruit roster") if text.startswith("{") else _("BattleScribe roster")
    (draft, forces), reader = read_roster(values, format), PlatoonReader(rulebook)
    if not forces:
        raise FileError(_("The roster is empty: it has no platoons."))
    platoons, total = tuple(reader.read(forces)), round(sum(force.total for force in forces))
    if draft.total not in (None, total):
        totals = {"total": draft.total, "sum": total}
        reader.remarks.append(
            _("The file gives its total as {total:,}, but its parts add up to {sum:,}.", **totals)
        )
    return replace(
        draft,
        platoons=platoons,
        side=max(reader.sides, key=reader.sides.count, default=None),
        total=total,
        skipped=tuple(reader.skipped),
        remarks=tuple(dict.fromkeys(reader.remarks)),
    )
