"""Names what was sent in place of a list that Rivoli reads."""

import re
from typing import Any

from ..common.text import FileError
from ..engine import words
from ..engine.document.errors import quoted
from ..engine.rulebook import Rulebook
from ..engine.translation import gettext_lazy as _
from .draft import DraftForce
from .names.scopes import as_scope
from .names.units import unit_names
from .names.vocabulary import VOCABULARY

MARKUP = re.compile(r"\s*<(?![bius]>)(?:[?!]|[\w:-]+(?:>\s*<|/>|\s[^<>]{0,200}=))")
NOT_A_ROSTER = _("This is XML or a web page, but no BattleScribe roster. Paste its text instead.")
LINK = re.compile(r"(?i)https?://\S+|\bwww\.\S+|\b\w+\.(?:com|eu|net|org)/\S*")
EXPORTS = {
    "newrecruit": _("This is a link to New Recruit. Export the list there, as text or JSON."),
    "easyarmy": _("This is a link to Easy Army. Export the list there, as JSON."),
    "spreadsheets": _("This is a link to a spreadsheet. Download it as .xlsx or CSV."),
    "": _("This is a link, and Rivoli opens none. Export the list as a file, or paste its text."),
}
GAMES = re.compile(rf"(?i)\b(?:{'|'.join(VOCABULARY['games']['others'])})\b")
OTHER_GAME = _("This list is for {game}. Rivoli reads lists for Bolt Action's second edition.")
MAKER_KEY = re.compile("(?i)generat|creat|export|app|tool|source|builder|game|system")


def unfenced(text: str) -> str:
    """Pasted from a chat, it is still in its code fence."""
    plain = text.lstrip("\ufeff")
    opening = re.match(r"\s*```\w*(?=\r?\n)", plain)
    return plain[opening.end() :].rstrip().removesuffix("```") if opening else plain


def refuse_markup(text: str) -> None:
    if MARKUP.match(text):
        raise FileError(NOT_A_ROSTER)


def refuse_if_no_list(rulebook: Rulebook, draft: DraftForce, text: str) -> None:
    """A list may well mention a link or another game, so its units decide."""
    if draft.complete:
        return
    if game := GAMES.search(text):
        refuse_other_game(rulebook, draft, game[0])
    has_units = any(u.file_price or unit_names(rulebook).exactly(u.name) for u in draft.units)
    if not has_units and len(draft.units) < 3 and (link := LINK.search(text)):
        raise FileError(next(advice for site, advice in EXPORTS.items() if site in link[0].lower()))


def refuse_other_game(rulebook: Rulebook, draft: DraftForce, name: str) -> None:
    if not is_mostly_known(rulebook, draft):
        raise FileError(OTHER_GAME.format(game=quoted(name)))


def is_mostly_known(rulebook: Rulebook, draft: DraftForce) -> bool:
    """Other games have a Captain or a Panther too, so a few known names prove nothing."""
    names = unit_names(rulebook)
    known = [
        u
        for u in draft.units
        if u.slug or names.exactly(u.name) or (not u.from_tool and names.misspelt(u.name))
    ]
    # A book has more such names.
    return len(known) > len(draft.units) * (2 / 3 if as_scope(rulebook).book else 1 / 2)


def unknown_tool(data: dict[str, Any]) -> FileError:
    named = [v for key, v in data.items() if MAKER_KEY.match(key) and isinstance(v, str) and v]
    message = _(
        "This JSON is from a tool that Rivoli doesn't know: it has {what}. Send Rivoli's, New "
        "Recruit's or Easy Army's JSON, or paste the list as text."
    )
    return FileError(message.format(what=words.listed(map(quoted, [*named[:2], *data][:4]))))
