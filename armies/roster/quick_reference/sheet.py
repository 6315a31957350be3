"""What the quick reference holds, already in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...engine.fact_sources import FactSource


@dataclass(frozen=True, slots=True)
class Table:
    """A row's first cell names it. The others are figures, unless the table `is_prose`."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    is_prose: bool = False


@dataclass(frozen=True, slots=True)
class Section:
    """`roll` says what to roll. A note is a name and its text. `sources` are keys."""

    slug: str
    title: str
    sources: Sequence[str]
    roll: str = ""
    tables: Sequence[Table] = ()
    notes: Sequence[tuple[str, str]] = ()


@dataclass(frozen=True, slots=True)
class TerrainRule:
    slug: str
    name: str
    text: str


@dataclass(frozen=True, slots=True)
class QuickReference:
    """`game` names the scenario, or free play."""

    title: str
    game: str
    warning: str
    sections: Sequence[Section]
    terrain_title: str
    terrain: Sequence[TerrainRule]
    terrain_source: str
    footnotes: Sequence[tuple[str, str]]
    sources_title: str
    sources: Sequence[FactSource]
