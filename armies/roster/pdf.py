"""The roster as a PDF."""

from dataclasses import asdict
from typing import Any

import segno

from ..engine.verdict import Verdict
from .build import build_roster
from .picks import pick_list
from .print_options import PrintOptions
from .typeset import typeset


def roster_pdf(verdict: Verdict, options: PrintOptions) -> bytes:
    code = qr_code(options.link) if "qr" in options.parts else None
    choices = {"paper": options.paper, "parts": list(options.parts), "code": code}
    return typeset("force", roster_data(verdict) | choices)


def roster_data(verdict: Verdict) -> dict[str, Any]:
    """All that the typst files know of a force."""
    return {
        "roster": asdict(build_roster(verdict)),
        "pick_list": [asdict(group) for group in pick_list(verdict)],
    }


def qr_code(link: str) -> dict[str, str]:
    """It has no margin of its own: the sheet leaves it one."""
    drawing = segno.make_qr(link, error="m").svg_inline(border=0, omitsize=True)
    return {"link": link, "svg": drawing.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"')}
