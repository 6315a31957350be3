"""The entry point: tell the format from the content, read it, and match it."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from ..common.tables import DELIMITERS
from ..common.text import read_text, refuse_other_files
from ..common.workbooks import workbook_text
from ..engine.document import TooLargeError, check_size, limits, write_force
from ..engine.document.errors import printable
from ..engine.document.fields import Fields
from ..engine.rulebook import Rulebook
from ..engine.translation import gettext_lazy as _
from ..roster.notation import Label
from ..roster.spreadsheet import Column
from . import battlescribe, refusals
from .battlescribe import limits as file_limits
from .battlescribe.archive import SIGNATURES
from .battlescribe.reader import read_export
from .corrections import Choices, checked
from .documents import read_document
from .draft import DraftForce
from .easy_army import read_easy_army
from .limits import enforce_limits
from .matching.assembly import assemble
from .names.headings import FREE_PLAY
from .report import Imported
from .spreadsheets.cells import HEADERS
from .spreadsheets.reader import read_sheet
from .typed.reader import is_export, read_typed
from .typed.unit_line import UnitLine

EXPORT_OPENING = re.compile(rf"\s*(?:{Label.FORCE}|{Label.SCENARIO}):")
OWN_OPENING = re.compile(rf'{EXPORT_OPENING.pattern}|"?{Column.ROW}\W+{Column.PLATOON}')
# Decoding JSON holds up every other thread, so there is room only for indentation.
MAX_INDENTED_BYTES = limits.BYTES * 5 // 4
OVERRULED = {
    "scenario": _("The file's scenario ({old}) gave way to the one asked for ({new})."),
    "side": _("The file's side ({old}) gave way to the one asked for ({new})."),
    "points": _("The file's points limit ({old}) gave way to the one asked for ({new})."),
}


def import_force(
    rulebook: Rulebook,
    raw: bytes,
    *,
    scenario: str | None = None,
    side: str | None = None,
    points: int | None = None,
    choices: Choices | None = None,
) -> Imported:
    """Raises DocumentError (TooLargeError for size) where no force can be made of `raw`.

    `scenario`, `side` and `points` overrule the file's. None or "" leaves each to the file, and the
    scenario `free-play` asks for none. An unknown value is a fault under that argument's name.
    """
    fields, scenarios = Fields(), [*rulebook.scenarios, FREE_PLAY]
    overrides = {
        "scenario": fields.slug(scenario or None, "scenario", _("scenario"), scenarios),
        "side": fields.slug(side or None, "side", _("side"), rulebook.sides),
        "points": fields.number(0 if points == 0 else points or None, "points", limits.POINTS),
    }
    choices = checked(rulebook, fields, choices or Choices())
    fields.finish()
    draft = enforce_limits(rulebook, _read(rulebook, raw))
    imported = assemble(rulebook, _overruled(draft, overrides), choices)
    check_size(write_force(imported.force))
    return imported


def _read(rulebook: Rulebook, raw: bytes) -> DraftForce:
    if len(raw) > file_limits.BYTES:
        # A large PDF is refused as a PDF, but a zip may be a roster or a workbook.
        if not raw.startswith(SIGNATURES):
            refuse_other_files(raw)
        raise TooLargeError(file_limits.TOO_LARGE)
    if (text := workbook_text(raw, HEADERS, partial(_names_a_unit, rulebook))) is not None:
        # From here on its size is that of its text, without its pictures.
        raw = text.encode()
    elif raw.startswith(SIGNATURES) and (draft := battlescribe.read(rulebook, raw)):
        return draft
    text = refusals.unfenced(read_text(raw) if text is None else text)
    # Notes may hold anything, so our text can look like a table or a roster, and our table too.
    is_own = OWN_OPENING.match(text)
    if not is_own and (draft := read_export(rulebook, text) or read_easy_army(rulebook, text)):
        return draft
    if len(raw) > limits.BYTES and not _may_be_our_own(raw):
        raise TooLargeError(file_limits.TEXT_TOO_LARGE)
    refusals.refuse_markup(text)
    if EXPORT_OPENING.match(text) and is_export(text):
        return read_typed(rulebook, text)
    draft = read_document(text) or read_sheet(rulebook, text) or read_typed(rulebook, text)
    refusals.refuse_if_no_list(rulebook, draft, text)
    return draft


def _names_a_unit(rulebook: Rulebook, text: str) -> bool:
    lines = filter(None, text.split("\n", 30)[:30])
    return any(UnitLine(rulebook, None, line, line[:200]).found.is_exact for line in lines)


def _may_be_our_own(raw: bytes) -> bool:
    """An export can be larger than its force, but has only so many lines and cells."""
    opening = raw[:100].decode("utf-8-sig", errors="ignore")
    if opening.startswith("{"):
        return len(raw) <= MAX_INDENTED_BYTES
    lines, cells = raw.count(b"\n"), sum(map(raw.count, DELIMITERS.encode()))
    # In a document, each line of notes takes two bytes.
    has_room = lines <= limits.BYTES // 2 and cells <= limits.BYTES * 3 // 2
    return has_room and bool(OWN_OPENING.match(opening))


def _overruled(draft: DraftForce, overrides: Mapping[str, Any]) -> DraftForce:
    changes = {key: new for key, new in overrides.items() if new is not None}
    remarks = [
        str(OVERRULED[key].format(old=printable(str(old)), new=new))
        for key, new in changes.items()
        if (old := getattr(draft, key)) not in (None, new)
    ]
    return replace(draft, remarks=(*draft.remarks, *remarks), **changes)
