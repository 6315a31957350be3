"""The roster as a PDF."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import segno

from ..engine.collection import Collection
from ..engine.verdict import Verdict
from .army_rules import army_rules
from .build import build_roster
from .lines import as_json
from .picks import pick_list
from .pieces import Json, card_pieces, roster_pieces, weight
from .print_options import PrintOptions
from .quick_reference import quick_reference
from .typeset import started_worker, typeset


def roster_pdf(verdict: Verdict, options: PrintOptions) -> bytes:
    with started_worker("force") as worker:
        data = _data(verdict, options)
        size = weight(data["roster"]) * (2 if "cards" in options.parts else 1)
        return typeset("force", data, weight=size, pieces=_pieces(data), worker=worker)


def _data(verdict: Verdict, options: PrintOptions) -> Json:
    code = qr_code(options.link) if "qr" in options.parts else None
    choices = {"paper": options.paper, "parts": list(options.parts), "code": code}
    data = roster_data(verdict, options.collection) | choices
    if "quick-reference" in options.parts:
        resolved = verdict.resolved
        sheet = quick_reference(resolved.rulebook, resolved.force.scenario, army_rules(resolved))
        data["reference"] = asdict(sheet)
    return data


def _pieces(data: Json) -> Iterator[Json]:
    roster, parts = data["roster"], data["parts"]
    for piece in roster_pieces(roster):
        closing = ("rules", "pick-list", "quick-reference")
        later = {"cards"} if piece["piece"]["closes"] else {*closing, "cards"}
        yield data | {"roster": piece, "parts": [part for part in parts if part not in later]}
    if "cards" in parts:
        for piece in card_pieces(roster):
            yield data | {"roster": piece, "parts": ["cards"], "only": "cards"}


def roster_data(verdict: Verdict, collection: Collection | None = None) -> dict[str, Any]:
    """All that the typst files know of a force."""
    return {
        "roster": as_json(build_roster(verdict, collection)),
        "pick_list": [as_json(group) for group in pick_list(verdict, collection)],
    }


def qr_code(link: str) -> dict[str, str]:
    """It has no margin of its own: the sheet leaves it one."""
    drawing = segno.make_qr(link, error="m").svg_inline(border=0, omitsize=True)
    return {"link": link, "svg": drawing.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"')}
