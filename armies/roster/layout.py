"""What a player can choose about the PDF."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from ..engine.document import Fault
from ..engine.document.fields import Fields

PAPERS = {"a4": "A4", "letter": "Letter"}
DEFAULT_PAPER = "a4"
PARTS = {
    "rules": "The rules that this force uses",
    "pick-list": "A pick list of the miniatures to pack",
    "cards": "Unit cards to cut out",
    "platoon-sheets": "Each platoon on its own sheet",
    "qr": "A QR code of the shared link",
}
NOT_SHARED = Fault("parts", "Only a shared force has a link for a QR code.")


@dataclass(frozen=True, slots=True)
class PrintOptions:
    """`link` is the force's shared address, if it has one."""

    paper: str = DEFAULT_PAPER
    parts: Collection[str] = ()
    link: str = ""


def read_print_options(paper: str | None, parts: Iterable[str], link: str = "") -> PrintOptions:
    """Raises DocumentError. Each of `parts` may name several, with commas between."""
    fields = Fields()
    size = fields.slug(paper or None, "paper", "paper", PAPERS) or DEFAULT_PAPER
    names = [name for several in parts for name in several.replace(",", " ").split()]
    chosen = {fields.slug(name, "parts", "part", PARTS) for name in names}
    if "qr" in chosen and not link:
        fields.faults.append(NOT_SHARED)
    fields.finish()
    return PrintOptions(size, tuple(part for part in PARTS if part in chosen), link)
