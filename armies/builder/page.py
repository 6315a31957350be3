"""The page as regions. An edit sends only the regions that differ from before it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Protocol
from uuid import UUID

from ..engine import words
from ..engine.changes import changes_since
from ..engine.rules import Given
from ..engine.verdict import Verdict
from ..engine.vocabulary import SETTINGS
from ..models import SavedForce
from .messages import Fixes, Notes, Said
from .panels import CLOSED, Panel, open_panel
from .platoons import PlatoonRegion, SlotRegion, platoon_region, slot_regions


class Region(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def template(self) -> str: ...


@dataclass(frozen=True, slots=True)
class Head:
    template: ClassVar[str] = "builder/head.html"
    id: ClassVar[str] = "head"
    title: str
    terms: str
    allowance: str
    changes: tuple[str, ...]
    said: tuple[Said, ...]


@dataclass(frozen=True, slots=True)
class Status:
    template: ClassVar[str] = "builder/status.html"
    id: ClassVar[str] = "status"
    points: int
    allowance: int
    left: int
    over: int
    order_dice: int
    problems: int
    house_rules: bool
    can_undo: bool
    can_redo: bool


@dataclass(frozen=True, slots=True)
class Tools:
    """`style` is that of the last change, if that was a completion."""

    template: ClassVar[str] = "builder/tools.html"
    id: ClassVar[str] = "tools"
    force_id: UUID
    style: str


@dataclass(frozen=True, slots=True)
class Dug:
    slug: str
    name: str
    price: str
    count: int
    points: int
    allowed: bool


@dataclass(frozen=True, slots=True)
class Extras:
    template: ClassVar[str] = "builder/extras.html"
    id: ClassVar[str] = "extras"
    emplacements: tuple[Dug, ...]
    points: int
    given: tuple[Given, ...]
    said: tuple[Said, ...]


@dataclass(frozen=True, slots=True)
class Findings:
    template: ClassVar[str] = "builder/findings.html"
    id: ClassVar[str] = "findings"
    problems: tuple[Said, ...]
    hints: tuple[Said, ...]
    house_rules: tuple[str, ...]
    waived: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Page:
    side: str
    panel_name: str
    head: Head
    status: Status
    tools: Tools
    platoons: tuple[tuple[PlatoonRegion, tuple[SlotRegion, ...]], ...]
    extras: Extras
    panel: Panel
    findings: Findings

    def regions(self) -> Iterator[Region]:
        yield from (self.head, self.status, self.tools, self.extras, self.panel, self.findings)
        for platoon, slots in self.platoons:
            yield platoon
            yield from slots

    def changes_since(self, before: "Page") -> list[Region] | None:
        """None if the page has another shape, and must be sent whole."""
        old, new = list(before.regions()), list(self.regions())
        if before.side != self.side or [r.id for r in old] != [r.id for r in new]:
            return None
        return [now for then, now in zip(old, new, strict=True) if then != now]


def build_page(saved: SavedForce, verdict: Verdict, fixes: Fixes, panel: str) -> Page:
    resolved, notes = verdict.resolved, Notes(verdict, fixes)
    opened = open_panel(resolved, notes, panel)
    return Page(
        side=resolved.force.side,
        panel_name="" if opened is CLOSED else panel,
        head=_head(saved, verdict, notes),
        status=Status(
            points=verdict.points,
            allowance=verdict.allowance,
            left=max(verdict.points_left, 0),
            over=max(-verdict.points_left, 0),
            order_dice=verdict.order_dice,
            problems=len(verdict.problems),
            house_rules=bool(verdict.house_rules),
            can_undo=saved.undos > 0,
            can_redo=saved.redos > 0,
        ),
        tools=Tools(saved.pk, saved.style),
        platoons=tuple(
            (platoon_region(p, notes), tuple(slot_regions(resolved.rulebook, p, notes, panel)))
            for p in resolved.platoons
        ),
        extras=Extras(
            emplacements=tuple(_emplacements(verdict)),
            points=resolved.emplacement_points,
            given=resolved.terms.given,
            said=notes.about("extras"),
        ),
        panel=opened,
        findings=Findings(
            problems=notes.problems,
            hints=notes.hints,
            house_rules=verdict.house_rules,
            waived=tuple((code, words.spaced(code)) for code in resolved.force.waived),
        ),
    )


def _head(saved: SavedForce, verdict: Verdict, notes: Notes) -> Head:
    resolved, force = verdict.resolved, verdict.resolved.force
    terms = [resolved.terms.name, f"{force.side.title()} side"]
    if not force.scenario:
        terms.append(SETTINGS[force.setting])
    allowance = f"A game of {force.points:,} points"
    if resolved.bonus:
        allowance += f", and {resolved.bonus}% more for attacking: {verdict.allowance:,}"
    changes = changes_since(saved.seen, verdict)
    return Head(force.title, " · ".join(terms), allowance, changes, notes.about("head"))


def _emplacements(verdict: Verdict) -> Iterator[Dug]:
    resolved = verdict.resolved
    allowed, bought = resolved.terms.emplacements, resolved.force.emplacements
    for slug in dict.fromkeys([*allowed, *bought]):
        count = bought.get(slug, 0)
        if known := resolved.rulebook.emplacements.get(slug):
            price = f"{known.cost} per {known.measure}"
            price += f", {allowed[slug]} at most" if allowed.get(slug) else ""
            yield Dug(slug, known.name, price, count, count * known.cost, slug in allowed)
        else:
            yield Dug(slug, slug, "No longer in the catalogue", count, 0, allowed=False)
