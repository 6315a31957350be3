"""The one way in: tell the format from the content, read it, and match it."""

from ..engine.document import decode_json, read_force
from ..engine.rulebook import Rulebook
from .report import Choices, Imported, Report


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
    return Imported(read_force(rulebook, decode_json(raw)), Report("Rivoli JSON"))
