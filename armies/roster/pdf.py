"""The roster as a PDF."""

from dataclasses import asdict
from typing import Any

import segno

from ..engine.verdict import Verdict
from .build import build_roster
from .layout import PrintOptions
from .picks import pick_list
from .typeset import typeset


def roster_pdf(verdict: Verdict, layout: PrintOptions) -> bytes:
    code = qr_code(layout.link) if "qr" in layout.parts else None
    choices = {"paper": layout.paper, "parts": list(layout.parts), "code": code}
    return typeset("force", roster_data(verdict) | choices)


def roster_data(verdict: Verdict) -> dict[str, Any]:
    """All that the typst files know of a force."""
    return {
        "roster": asdict(build_roster(verdict)),
        "pick_list": [asdict(shelf) for shelf in pick_list(verdict)],
    }


def qr_code(link: str) -> dict[str, str]:
    """It has no margin of its own: the sheet leaves it one."""
    drawing = segno.make_qr(link, error="m").svg_inline(border=0, omitsize=True)
    return {"link": link, "svg": drawing.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"')}
