"""The one way in: tell the format from the content, read it, and match it."""

import re
from dataclasses import replace

from ..common import text as files
from ..engine.document import DocumentError, Fault, TooLargeError, limits
from ..engine.document.errors import printable
from ..engine.document.fields import Fields
from ..engine.rulebook import Rulebook
from ..engine.vocabulary import SIDES, UNLISTED
from ..roster.notation import Label
from . import battlescribe
from .assembling import assemble
from .documents import read_document
from .draft import Draft
from .headings import FREE_PLAY
from .report import Choices, Imported
from .sheets import read_sheet
from .tidying import tidy
from .typed import is_own_text, read_text

OWN_OPENING = re.compile(rf"\s*(?:{Label.FORCE}|{Label.SCENARIO}):")
MARKUP = re.compile(r"\s*<(?:[?!]|[\w:-]+(?:>\s*<|/>|\s[^<>]{0,200}=))")
FENCE = re.compile(r"\A\s*```\w*(?=\n)|\n```\s*\Z")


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
    read = Fields()
    scenario = read.slug(scenario or None, "scenario", "scenario", [*rulebook.scenarios, FREE_PLAY])
    side = read.slug(side or None, "side", "side", SIDES)
    points = read.number(points or (0 if points == 0 else None), "points", limits.POINTS)
    choices = _checked(rulebook, choices or Choices(), read)
    read.finish()
    draft = _overruled(tidy(rulebook, _read(rulebook, raw)), scenario, side, points)
    return assemble(rulebook, draft, choices)


def _read(rulebook: Rulebook, raw: bytes) -> Draft:
    if draft := battlescribe.read(rulebook, raw):
        return draft
    if len(raw) > limits.BYTES:
        raise TooLargeError("The file is larger than the limit of 1 MB.")
    text = FENCE.sub("", files.read_text(raw))
    if MARKUP.match(text):
        message = "This is XML or a web page, but no BattleScribe roster. Paste its text instead."
        raise DocumentError(Fault("", message))
    # Notes may hold anything, so our text can look like a table, and our table like text.
    if OWN_OPENING.match(text) and is_own_text(text):
        return read_text(rulebook, text)
    return read_document(text) or read_sheet(rulebook, text) or read_text(rulebook, text)


def _checked(rulebook: Rulebook, choices: Choices, read: Fields) -> Choices:
    units = [*rulebook.unit_types, UNLISTED]
    return Choices(
        units={
            key: read.slug(slug, f"choices.units.{key}", "unit", units) or ""
            for key, slug in choices.units.items()
            if slug
        },
        selectors={
            key: read.slug(slug, f"choices.selectors.{key}", "selector", rulebook.selectors) or ""
            for key, slug in choices.selectors.items()
            if slug
        },
    )


def _overruled(draft: Draft, scenario: str | None, side: str | None, points: int | None) -> Draft:
    remarks = [
        f"The file's {what} ({printable(str(its))}) gave way to the one asked for ({asked})."
        for what, its, asked in (
            ("scenario", draft.scenario, scenario),
            ("side", draft.side, side),
            ("points limit", draft.points, points),
        )
        if None not in (its, asked) and its != asked
    ]
    return replace(
        draft,
        scenario=scenario or draft.scenario,
        side=side or draft.side,
        points=draft.points if points is None else points,
        remarks=(*draft.remarks, *remarks),
    )
