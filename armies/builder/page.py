"""The builder page, as regions."""

from functools import lru_cache, partial

from django.utils.translation import get_language

from ..engine import words
from ..engine.caching import edition_cache
from ..engine.changes import changes_since
from ..engine.collection import Usage
from ..engine.document import limits
from ..engine.origins import SHIPPED
from ..engine.resolve import ResolvedForce
from ..engine.translation import gettext_lazy as _, ngettext_lazy
from ..engine.verdict import Verdict
from ..models import SavedForce
from ..services.following import Following
from ..services.forces import suggestions_of
from ..services.verdicts import Evaluation, evaluate_document
from .army import army_line, free_waiting
from .findings import Findings
from .force_choices import emplacement_choices
from .overview import overview
from .panels import CLOSED, open_panel
from .platoons import platoon_region
from .regions import Region
from .suggested import Marks, completion_regions, marks_of


class Page:
    """One revision of a force. Call `open` for its `root` region."""

    def __init__(
        self,
        saved: SavedForce,
        evaluation: Evaluation,
        has_collection: bool,
        game: Following | None,
    ) -> None:
        verdict, suggestions = evaluation.verdict, suggestions_of(saved)
        marks = marks_of(saved, suggestions, verdict)
        self._force = _force_regions(evaluation, marks, get_language())
        self._side = verdict.resolved.side.slug
        self._is_team_platoon = bool(verdict.resolved.force.team_platoon)
        # What a team-mate spends is no change to the catalogue.
        alone = (
            evaluate_document(verdict.resolved.rulebook, saved.document).verdict
            if game
            else verdict
        )
        self.catalogue_changes = changes_since(saved.seen, alone)
        self._parts = [
            _status(saved, verdict),
            _following(game, verdict),
            _head(verdict.resolved, self._force.findings, self.catalogue_changes),
            *completion_regions(saved, suggestions, marks, verdict),
            _collection(self._force.findings.owned.usage, has_collection),
            *self._force.platoons,
            *self._force.others,
        ]

    def open(self, panel_name: str, query: str) -> None:
        """`query` is what the panel's list is searched for."""
        query = query[: limits.NAME].strip()
        panel = self._force.panel(panel_name, query)
        self.panel_name, self.query = ("", "") if panel is CLOSED else (panel_name, query)
        platoons = [each.id for each in self._force.platoons]
        parts = [*self._parts, panel]
        self.root = Region(
            "root",
            "builder",
            parts,
            side=self._side,
            platoons=platoons,
            is_team_platoon=self._is_team_platoon,
        )


class ForceRegions:
    """Those that follow from the evaluation and the marks alone."""

    def __init__(self, evaluation: Evaluation, marks: Marks) -> None:
        verdict, self.findings = evaluation.verdict, Findings(evaluation)
        free = free_waiting(verdict.resolved)
        self.platoons = [
            platoon_region(p, self.findings, marks, free[p.index])
            for p in verdict.resolved.platoons
        ]
        self.others = [
            army_line(verdict.resolved, self.findings),
            _extras(verdict.resolved, self.findings),
            overview(verdict),
        ]
        self.panel = lru_cache(maxsize=1)(partial(open_panel, verdict, self.findings, marks))


@edition_cache(maxsize=8)
def _force_regions(evaluation: Evaluation, marks: Marks, language: str) -> ForceRegions:
    """A click starts from the regions that the last one built. Some hold translated words."""
    return ForceRegions(evaluation, marks)


def _head(resolved: ResolvedForce, findings: Findings, changes: tuple[str, ...]) -> Region:
    force = resolved.force
    terms = [resolved.terms.name, _("{side} side", side=resolved.side.name)]
    setting = resolved.rulebook.settings.get(force.setting)
    if setting and not force.scenario and resolved.depends_on_setting:
        terms.append(setting)
    if force.team_platoon:
        terms.append(_("One platoon of a team"))
    size = ngettext_lazy("A game of {count:,} point", "A game of {count:,} points", force.points)
    if resolved.bonus:
        size = ngettext_lazy(
            "A game of {count:,} point, and {bonus}% more for attacking: {allowance:,}",
            "A game of {count:,} points, and {bonus}% more for attacking: {allowance:,}",
            force.points,
            bonus=resolved.bonus,
            allowance=resolved.side_allowance,
        )
    return Region(
        "head",
        title=resolved.title,
        terms=terms,
        size=size,
        from_army_book=_is_from_army_book(resolved),
        changes=changes,
        findings=findings.by_anchor["head"],
    )


def _is_from_army_book(resolved: ResolvedForce) -> bool:
    known = resolved.rulebook.selectors
    selectors = [each.selector for each in resolved.force.platoons] or resolved.terms.usual_platoons
    return any(known[slug].army for slug in selectors if slug in known)


def _following(game: Following | None, verdict: Verdict) -> Region:
    force = verdict.resolved.force
    if game is None:
        return Region("following", game=None)
    side_left = verdict.resolved.side_allowance - force.mates.points - verdict.points
    build_to = ngettext_lazy("Build to {count} point", "Build to {count} points", game.points)
    return Region(
        "following",
        game=game,
        build_to=build_to if game.follows and game.points != force.points else "",
        mates_spent=ngettext_lazy(
            "Your team-mate has spent {count} point.",
            "Your team-mate has spent {count} points.",
            force.mates.points,
        ),
        mates=force.team_mates if force.team_platoon else None,
        left=max(side_left, 0),
        over=max(-side_left, 0),
    )


def _collection(usage: Usage | None, has_collection: bool) -> Region:
    borrowed = usage.borrowed if usage else 0
    return Region(
        "collection", has_collection=has_collection, in_use=bool(usage), borrowed=borrowed
    )


def _status(saved: SavedForce, verdict: Verdict) -> Region:
    return Region(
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


def _extras(resolved: ResolvedForce, findings: Findings) -> Region:
    allowed, known = resolved.terms.emplacements, resolved.rulebook.emplacements
    # One that this site changed has its source beside it.
    shipped = [known[slug].source for slug in allowed if known[slug].origin == SHIPPED]
    return Region(
        "extras",
        emplacements=[(each, known.get(each.value)) for each in emplacement_choices(resolved)],
        sources=words.with_semicolons(dict.fromkeys(shipped)),
        points=resolved.emplacement_points,
        # They are the supplement's, and most games from the army books have none.
        folds=_is_from_army_book(resolved),
        given=resolved.terms.given,
        findings=findings.by_anchor["extras"],
    )
