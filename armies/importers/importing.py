"""The entry point: tell the format from the content, read it, and match it."""

import re
from functools import partial
from itertools import product

from ..common.tables import DELIMITERS
from ..common.text import read_text, refuse_other_files
from ..common.workbooks import workbook_text
from ..engine.document import TooLargeError, check_size, limits, write_force
from ..engine.document.fields import Fields
from ..engine.rulebook import Rulebook
from ..engine.translation import gettext_lazy as _
from ..roster.notation import Label
from ..roster.spreadsheet import Column
from . import refusals
from .battlescribe import limits as file_limits
from .battlescribe.archive import SIGNATURES
from .battlescribe.reader import parse_export, parse_file
from .corrections import Choices, checked
from .documents import read_document
from .draft import DraftForce
from .easy_army import read_easy_army
from .limits import enforce_limits
from .matching.comparing import best_import
from .names.headings import FREE_PLAY
from .names.languages import for_text
from .names.scopes import Scope, scopes_of
from .names.vocabulary import export_pattern, written_in
from .report import Imported
from .spreadsheets.cells import HEADERS
from .spreadsheets.reader import read_sheet
from .typed.reader import is_export, read_typed
from .typed.unit_line import UnitLine

EXPORT_OPENING = re.compile(rf"\s*(?:{export_pattern(Label.FORCE, Label.SCENARIO)})\s?:")
OWN_OPENING = re.compile(
    rf'{EXPORT_OPENING.pattern}|"?(?:{export_pattern(Column.ROW)})\W+'
    rf"(?:{export_pattern(Column.PLATOON)})"
)
# Decoding JSON holds up every other thread, so there is room only for indentation.
MAX_INDENTED_BYTES = limits.BYTES * 5 // 4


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
    source = _Source(rulebook, raw)
    with written_in(source.languages):
        imported = best_import(source.rulebook, source, overrides, choices)
    check_size(write_force(imported.force))
    return imported


class _Source:
    """A file, decoded once, whose names may be read in one scope or another."""

    def __init__(self, rulebook: Rulebook, raw: bytes) -> None:
        if len(raw) > file_limits.BYTES:
            # A large PDF is refused as a PDF, but a zip may be a roster or a workbook.
            if not raw.startswith(SIGNATURES):
                refuse_other_files(raw)
            raise TooLargeError(file_limits.TOO_LARGE)
        self.rulebook, self.drafts = rulebook.english, dict[Scope, DraftForce]()
        self.languages: tuple[str, ...] = ()
        text = workbook_text(raw, HEADERS, partial(_names_a_unit, rulebook))
        # From here on a workbook's size is that of its text, without its pictures.
        self.raw = raw if text is None else text.encode()
        if text is None and raw.startswith(SIGNATURES):
            self.text, self.roster = "", parse_file(raw)
            return
        self.text = text = refusals.unfenced(read_text(raw) if text is None else text)
        # Notes may hold anything, so our text can look like a table or a roster, and our table too.
        is_own = OWN_OPENING.match(text)
        self.roster = None if is_own else parse_export(text) or read_easy_army(self.rulebook, text)
        if not self.roster:
            self.rulebook = for_text(rulebook, text)
            self.languages = tuple(self.rulebook.dictionaries)

    def sketch(self) -> DraftForce:
        if self.roster:
            return self.roster.sketch(self.rulebook)
        return self._typed(scopes_of(self.rulebook).supplement)

    def draft(self, scope: Scope) -> DraftForce:
        if not (draft := self.roster and self.roster.draft(scope)):
            draft = self._typed(scope)
            refusals.refuse_if_no_list(scope, draft, self.text)
        return enforce_limits(scope, draft)

    def _typed(self, scope: Scope) -> DraftForce:
        if scope not in self.drafts:
            text = self.text
            if len(self.raw) > limits.BYTES and not _may_be_our_own(self.raw):
                raise TooLargeError(file_limits.TEXT_TOO_LARGE)
            refusals.refuse_markup(text)
            is_text = EXPORT_OPENING.match(text) and is_export(text)
            draft = None if is_text else read_document(text) or read_sheet(scope, text)
            self.drafts[scope] = draft or read_typed(scope, text)
        return self.drafts[scope]


def _names_a_unit(rulebook: Rulebook, text: str) -> bool:
    lines = filter(None, text.split("\n", 30)[:30])
    scopes = scopes_of(for_text(rulebook, text))
    pairs = product((scopes.supplement, *scopes.books.values()), lines)
    with written_in(scopes.supplement.dictionaries):
        return any(UnitLine(scope, None, line, line[:200]).found.is_exact for scope, line in pairs)


def _may_be_our_own(raw: bytes) -> bool:
    """An export can be larger than its force, but has only so many lines and cells."""
    opening = raw[:100].decode("utf-8-sig", errors="ignore")
    if opening.startswith("{"):
        return len(raw) <= MAX_INDENTED_BYTES
    lines, cells = raw.count(b"\n"), sum(map(raw.count, DELIMITERS.encode()))
    # In a document, each line of notes takes two bytes.
    has_room = lines <= limits.BYTES // 2 and cells <= limits.BYTES * 3 // 2
    return has_room and bool(OWN_OPENING.match(opening))
