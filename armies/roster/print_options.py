"""What a player can choose about the PDF."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from ..engine.collection import Collection as Miniatures
from ..engine.document.fields import Fields
from ..engine.translation import gettext_lazy as _, pgettext_lazy

PAPERS = {"a4": pgettext_lazy("paper", "A4"), "letter": pgettext_lazy("paper", "Letter")}
DEFAULT_PAPER = "a4"
PARTS = {
    "rules": _("Each rule in full, not only its reminder"),
    "pick-list": _("A pick list of the miniatures to pack"),
    "quick-reference": _("A one-sheet quick reference"),
    "cards": _("Unit cards to cut out"),
    "platoon-sheets": _("Each platoon on its own sheet"),
    "qr": _("A QR code of the shared link"),
}


@dataclass(frozen=True, slots=True)
class PrintOptions:
    """`link` is the force's shared address, if it has one. `collection` is only for its owner."""

    paper: str = DEFAULT_PAPER
    parts: Collection[str] = ()
    link: str = ""
    collection: Miniatures | None = None


def read_print_options(
    paper: str | None, parts: Iterable[str], link: str = "", offered: Collection[str] = PARTS
) -> PrintOptions:
    """Raises DocumentError. Each of `parts` may name several, with commas between."""
    fields = Fields()
    size = fields.slug(paper or None, "paper", _("paper"), PAPERS) or DEFAULT_PAPER
    names = [name for several in parts for name in several.replace(",", " ").split()]
    chosen = {fields.slug(name, "parts", _("part"), offered) for name in names}
    if "qr" in chosen and not link:
        fields.fault("parts", _("Only a shared force has a link for a QR code."))
    fields.finish()
    return PrintOptions(size, tuple(part for part in PARTS if part in chosen), link)
