"""Rivoli's own JSON as a draft, so that one from another catalogue loses no unit."""

import re

from ..engine.document import check_size, decode_json, read_stored_force
from ..engine.force import Unit
from ..engine.translation import gettext as _
from ..engine.vocabulary import UNLISTED
from .battlescribe import limits as file_limits
from .draft import DraftForce, DraftOption, DraftPlatoon, DraftUnit
from .names.headings import FREE_PLAY
from .refusals import unknown_tool

# A typed list may open with a bracket too: '[HQ]', '[b]My list[/b]', '[1000 pts]'.
OPENING = re.compile(r'\s*(?:\{|\[\s*(?:[\[\]{"]|$|\d+\s*(?:,\s*\d+\s*[,\]]|\]\s*$)))')
# With a comment or a title above it, it is still not a typed list.
INSIDE = re.compile(
    r'^[ \t]{0,20}\{?\s?"(?:(?:format|side|name)" ?:|\w+": ?\[\s*[{\]])', re.MULTILINE
)


def read_document(text: str) -> DraftForce | None:
    """None if the text is not JSON. The API's replies hold their document under `force`."""
    if not (OPENING.match(text) or INSIDE.search(text)):
        return None
    data = decode_json(text.encode(), file_limits.BYTES)
    if isinstance(data, dict) and "platoons" not in data and isinstance(data.get("force"), dict):
        data = data["force"]
    if isinstance(data, dict) and data and data.keys().isdisjoint(("platoons", "side")):
        raise unknown_tool(data)
    check_size(data)
    force = read_stored_force(data)
    return DraftForce(
        format=_("Rivoli JSON"),
        platoons=tuple(
            DraftPlatoon(tuple(map(_unit, p.units)), p.selector, p.name, p.notes)
            for p in force.platoons
        ),
        name=force.name,
        notes=force.notes,
        side=force.side,
        scenario=force.scenario or FREE_PLAY,
        points=force.points,
        attacker=force.attacker,
        setting=force.setting,
        emplacements=force.emplacements,
        waived=force.waived,
        army_rules=force.army_rules,
        complete=True,
    )


def _unit(unit: Unit) -> DraftUnit:
    return DraftUnit(
        line=None,
        source=f"{unit.slug} “{unit.name}”" if unit.name else unit.slug,
        name="" if unit.slug == UNLISTED else unit.slug,
        slug=unit.slug,
        custom_name=unit.name,
        notes=unit.notes,
        quality=unit.quality,
        men=unit.men,
        options=tuple(DraftOption(slug, count, slug) for slug, count in unit.options.items()),
        house_price=unit.price,
        id=unit.id,
        rides_in=unit.rides_in or "",
        verbatim=True,
        attrition=unit.attrition,
        waived=unit.waived,
    )
