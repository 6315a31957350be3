"""Single values, as a form, a spreadsheet or a program sends them."""

from collections.abc import Collection
from typing import Any

from armies.engine import words
from armies.engine.document.errors import quoted
from armies.engine.document.fields import Fields

NAME = 80
NOTHING = {"", "-", "–", "—", "none", "n/a"}
YES = {"yes", "y", "x", "true", "1", "on", "✓", "elite", "oui", "ja", "vrai", "wahr"}
NO = {"no", "n", "false", "0", "non", "nein", "faux", "falsch", *NOTHING}


def is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and value.strip().lower() in NOTHING)


class Reader(Fields):
    """A blank is the same as a value left out."""

    def missing(self, value: Any, path: str) -> bool:
        if is_blank(value):
            self.fault(path, "This is required.")
        return is_blank(value)

    def name(self, value: Any, path: str) -> str:
        return "" if self.missing(value, path) else " ".join(self.text(value, path, NAME).split())

    def count(self, value: Any, path: str, most: int = 1_000, required: bool = False) -> int:
        blank = self.missing(value, path) if required else is_blank(value)
        return 0 if blank else self.number(value, path, most) or 0

    def tick(self, value: Any, path: str) -> bool:
        if not isinstance(value, str):
            return self.flag(value, path)
        if (word := value.strip().lower()) not in YES | NO:
            self.fault(path, f"Expected yes or no, not {quoted(value)}.")
        return word in YES

    def choice(
        self, value: Any, path: str, known: Collection[str], default: str | None = None
    ) -> str:
        """In any letter case. Without a `default`, it is required."""
        if self.missing(value, path) if default is None else is_blank(value):
            return default or ""
        faults, word = len(self.faults), self.text(value, path).strip()
        found = next((choice for choice in known if choice.lower() == word.lower()), "")
        if not found and len(self.faults) == faults:
            choices = words.listed([f"`{choice}`" for choice in known], "or") or "nothing"
            self.fault(path, f"Expected {choices}, not {quoted(word)}.")
        return found or default or ""
