"""Why something is not a force."""

import re
from dataclasses import dataclass

from ..translation import Text, Translated, gettext_lazy as _


@dataclass(frozen=True)
class Fault:
    path: str
    message: Translated[str] = Translated()

    def __str__(self) -> str:
        return f"{self.path}: {self.message}" if self.path else self.message


class DocumentError(ValueError):
    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return " ".join(map(str, self.faults))

    def as_json(self) -> dict[str, list[dict[str, str]]]:
        return {"errors": [{"path": f.path, "message": f.message} for f in self.faults]}


class TooLargeError(DocumentError):
    def __init__(self, message: Text = "") -> None:
        super().__init__(Fault("", message or _("The document is larger than the limit of 1 MB.")))


def quoted(text: str) -> str:
    """A user's word, short and safe to print."""
    return f"`{printable(text)}`"


def for_page(message: object) -> str:
    """The API and the command line mark a word with backticks, and a page with quotation marks."""
    return re.sub("`([^`]*)`", lambda word: str(_("“{word}”", word=word[1])), str(message))


def printable(text: str) -> str:
    shown = text[:60]
    if not shown.isprintable():
        shown = "".join(char if char.isprintable() else "?" for char in shown)
    return shown + ("…" if len(text) > 60 else "")
