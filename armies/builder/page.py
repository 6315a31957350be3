"""The page as regions. A click is answered with only those that it changed."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from ..engine import labels
from ..engine.changes import changes_since
from ..engine.resolve import ResolvedForce
from ..engine.translation import gettext_lazy as _
from ..engine.translation import ngettext_lazy
from ..engine.verdict import Verdict
from ..models import SavedForce
from ..services.verdicts import Evaluation
from .findings import Findings
from .panels import CLOSED, open_panel
from .platoons import platoon_regions
from .regions import Region


class Page:
    def __init__(self, saved: SavedForce, evaluation: Evaluation, panel: str) -> None:
        verdict, findings = evaluation.verdict, Findings(evaluation)
        resolved = verdict.resolved
        self.side = resolved.force.side
        self.catalogue_changes = changes_since(saved.seen, verdict)
        self.head = _head(resolved, findings, self.catalogue_changes)
        self.status = _status(saved, verdict)
        style_word = labels.STYLE_WORDS.get(saved.style)
        self.tools = _region("tools", force_id=saved.pk, style=saved.style, style_word=style_word)
        self.platoons = [
            list(platoon_regions(resolved.rulebook, platoon, findings, panel))
            for platoon in resolved.platoons
        ]
        self.extras = _region(
            "extras",
            emplacements=list(_emplacements(resolved)),
            points=resolved.emplacement_points,
            given=resolved.terms.given,
            findings=findings.by_anchor["extras"],
        )
        self.findings = _region(
            "findings",
            problems=findings.problems,
            hints=findings.hints,
            house_rules=verdict.house_rules,
            waived=[(code, labels.problem_words(code)) for code in resolved.force.waived],
        )
        self.panel = open_panel(resolved, findings, panel)
        self.panel_name = "" if self.panel is CLOSED else panel

    def regions(self) -> list[Region]:
        fixed = [self.head, self.status, self.tools, self.extras, self.panel, self.findings]
        return [*fixed, *chain.from_iterable(self.platoons)]

    def changed_regions(self, before: "Page") -> list[Region] | None:
        """None if the page has another shape, and must be sent whole."""
        old, new = before.regions(), self.regions()
        if before.side != self.side or [r.id for r in old] != [r.id for r in new]:
            return None
        return [now for then, now in zip(old, new, strict=True) if then != now]


def _region(id: str, **context: Any) -> Region:
    return Region(id, f"builder/{id}.html", context)


def _head(resolved: ResolvedForce, findings: Findings, changes: tuple[str, ...]) -> Region:
    force = resolved.force
    terms = [resolved.terms.name, _("{side} side", side=resolved.side.name)]
    if not force.scenario and (setting := resolved.rulebook.settings.get(force.setting)):
        terms.append(setting)
    size = ngettext_lazy("A game of {count:,} point", "A game of {count:,} points", force.points)
    if resolved.bonus:
        size = ngettext_lazy(
            "A game of {count:,} point, and {bonus}% more for attacking: {allowance:,}",
            "A game of {count:,} points, and {bonus}% more for attacking: {allowance:,}",
            force.points,
            bonus=resolved.bonus,
            allowance=resolved.allowance,
        )
    about = findings.by_anchor["head"]
    return _region(
        "head", title=resolved.title, terms=terms, size=size, changes=changes, findings=about
    )


def _status(saved: SavedForce, verdict: Verdict) -> Region:
    return _region(
        "status",
        points=verdict.points,
        allowance=verdict.allowance,
        left=max(verdict.points_left, 0),
        over=max(-verdict.points_left, 0),
        order_dice=verdict.order_dice,
        problems=len(verdict.problems),
        house_rules=bool(verdict.house_rules),
        can_undo=saved.undos > 0,
        can_redo=saved.redos > 0,
    )


def _emplacements(resolved: ResolvedForce) -> Iterator[dict[str, Any]]:
    allowed, bought = resolved.terms.emplacements, resolved.force.emplacements
    for slug in dict.fromkeys([*allowed, *bought]):
        known = resolved.rulebook.emplacements.get(slug)
        yield {
            "slug": slug,
            "name": known.name if known else slug,
            "known": known,
            "count": bought.get(slug, 0),
            "max": allowed.get(slug),
            "allowed": known and slug in allowed,
        }
