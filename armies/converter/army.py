"""Whose catalogue it is: its pack, side and army, from `armies.yaml` or else from its name."""

import re
import zlib
from dataclasses import dataclass, field
from typing import Any

from ..common.fixtures.packs import CORE, LOCAL_PACK
from ..engine.rulebook import Rulebook
from .files import ConversionError
from .names import by_key, key_of, slug_of
from .tables import book_name, table

MAX_SIDE_SLUG = 20
# For light paper and for dark, where the table gives none.
COLOURS = (
    ("#6b4a1e", "#dcb983"),
    ("#1f5f63", "#8fd0d4"),
    ("#5d3a7a", "#c9aee3"),
    ("#7a2f4a", "#e6a5bc"),
    ("#3d5a80", "#a8c3e6"),
    ("#55601f", "#c3cf86"),
)


@dataclass(frozen=True)
class Army:
    """The keys are explained in `armies.yaml`."""

    pack: str
    name: str
    side: str
    army: str
    prefix: str
    book: str
    colours: list[str]
    position: int = 500
    aliases: list[str] = field(default_factory=list)
    shares: list[str] = field(default_factory=list)
    usual_squads: list[str] = field(default_factory=list)
    usual_tanks: list[str] = field(default_factory=list)
    unit_aliases: dict[str, list[str]] = field(default_factory=dict)
    free: dict[str, dict[str, Any]] = field(default_factory=dict)
    choice: dict[str, Any] = field(default_factory=dict)
    rules: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    rules_without: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    offers: dict[str, dict[str, Any]] = field(default_factory=dict)
    on_units: dict[str, dict[str, Any]] = field(default_factory=dict)
    preferences: dict[str, Any] = field(default_factory=dict)

    @property
    def source(self) -> str:
        return f"{self.book} (community data)"


def army_of(catalogue: str, rulebook: Rulebook) -> Army:
    country = re.sub(r"(?i)^.*armies of (the )?", "", catalogue).strip()
    known = by_key(table("armies.yaml"))
    entry = known.get(key_of(catalogue), {})
    name = entry.get("name", country)
    if not (slug := slug_of(name)[:MAX_SIDE_SLUG].strip("-")):
        raise ConversionError(f"Its name, “{catalogue}”, has no letters to make a slug from.")
    pack = slug_of(country)
    is_taken = slug in rulebook.sides or slug in rulebook.armies
    if pack in (CORE, LOCAL_PACK) or (is_taken and not entry):
        raise ConversionError(f"Its name, “{catalogue}”, is that of something in Rivoli.")
    usual = {
        "pack": pack,
        "book": book_name(catalogue),
        "name": name,
        **dict.fromkeys(("side", "army", "prefix"), slug),
        "colours": list(COLOURS[zlib.crc32(slug.encode()) % len(COLOURS)]),
        "aliases": [country] if country != name else [],
    }
    return Army(**usual | entry)
