"""From a draft to a force, and the report of how it got there."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from ...common.text import FileError
from ...engine import words
from ...engine.document import DocumentError, Fault
from ...engine.document.errors import printable
from ...engine.evaluate import evaluate
from ...engine.force import Force, Platoon
from ...engine.rulebook import Rulebook
from ...engine.translation import Text, gettext_lazy as _
from ...engine.vocabulary import UNLISTED, Code
from ..corrections import Choices, corrected
from ..draft import DraftForce
from ..names import headings
from ..names.languages import for_reader
from ..names.scopes import as_scope
from ..names.units import unit_names
from ..report import Imported, Report
from . import reporting, totals
from .platoons import PlatoonPlan, PlatoonPlanner
from .rides import RideAssigner
from .units import look_up

NO_UNITS = _(
    "No unit was found. Give a unit a line, such as “2x Heer squad, 10 men, LMG”, or a Rivoli, "
    "BattleScribe, New Recruit or CSV file."
)
CLEAR_SIDE = _("The list names no side, and its units suit the {side} side.")
CLOSE_SIDE = _(
    "The list names no side, and its units could be either's, but best fit the {side} side."
)


# What a list lacks says nothing of whose it is.
NO_MISFIT = {Code.SLOT_MIN, Code.SCENARIO_REQUIRES, Code.OVER_POINTS, Code.MUST_BE_MOUNTED}
NO_MISFIT |= {Code.TOO_MANY_TRANSPORTS, Code.TOO_MANY_TOWS}


class Fit(NamedTuple):
    """How much is wrong with a list as it was read. The least is the best."""

    unlisted: int
    guesses: int
    faults: int
    prices: int
    # Of its faults, those in what a line says, which no other selector would mend.
    misread: int

    @property
    def of_side(self) -> tuple[int, ...]:
        """A list that breaks a selector's limits is no more likely to be another nation's."""
        return self.unlisted, self.misread, self.prices


def assemble(
    rulebook: Rulebook, draft: DraftForce, choices: Choices, in_heading: Sequence[str] = ()
) -> tuple[Imported, Fit]:
    """A side that is `in_heading` is taken where its units leave it open."""
    draft = corrected(draft, choices.lines)
    plans = list(_named_plans(rulebook, draft, choices))
    # Any text has lines that could be called unlisted units.
    lines = (line for plan in plans for line in plan.lines)
    evidence = (line.found or line.chosen or line.draft.file_price is not None for line in lines)
    if not (draft.complete or choices.lines or any(evidence)):
        raise FileError(NO_UNITS)
    remarks: list[Text] = [*draft.remarks]
    scenario = _scenario(rulebook, draft, remarks)
    sides = _likeliest_sides(rulebook, draft.side, scenario, plans)
    sides = [side for side in sides if side in in_heading] or sides
    forces = [_empty_force(rulebook, draft, scenario, side) for side in sides]
    planners = [PlatoonPlanner(rulebook, force) for force in forces]
    fits = [(planner, planner.best(plans)) for planner in planners]
    planner, plans = min(fits, key=lambda fit: fit[0].penalty(fit[1])) if fits[1:] else fits[0]
    force = planner.force
    if draft.side not in rulebook.sides:
        remark = CLEAR_SIDE if len(sides) == 1 else CLOSE_SIDE
        remarks.append(remark.format(side=for_reader(rulebook, rulebook.side(force.side).name)))
    if force.army_rules and not draft.complete:
        rules = words.listed(
            for_reader(rulebook, [*map(rulebook.special_rule_name, force.army_rules)])
        )
        remarks.append(_("The army has chosen {rules}.", rules=rules))
    if draft.points is None:
        remark = _("The list gives no agreed points, so they are the usual {points:,}.")
        remarks.append(remark.format(points=force.points))

    plans = [replace(p, selector=choices.selectors.get(n, p.selector)) for n, p in enumerate(plans)]
    placed = RideAssigner(planner, plans, choices.units).place()
    if draft.total is not None and not draft.complete:
        bought = force.emplacements.items()
        for_units = draft.total - sum(rulebook.emplacements[slug].cost * n for slug, n in bought)
        if totals.reread(planner, plans, placed, for_units):
            placed = RideAssigner(planner, plans, choices.units).place()
        if gap := totals.reprice(placed, for_units):
            remark = _("The file gives its total as {total:,}, but its parts add up to {sum:,}.")
            remarks.append(remark.format(total=draft.total, sum=draft.total - gap))
    platoons = []
    for index, plan in enumerate(plans):
        units = tuple(unit for line in placed if line.platoon == index for unit in line.units)
        platoons.append(Platoon(plan.selector, units, plan.head.name, plan.head.notes))
    verdict = evaluate(rulebook, replace(force, platoons=tuple(platoons)))
    agrees = draft.total == verdict.points
    report = Report(
        format=draft.format,
        lines=tuple(reporting.line_report(verdict, line, agrees) for line in placed),
        platoons=tuple(
            reporting.platoon_report(verdict, index, plan, index in choices.selectors)
            for index, plan in enumerate(plans)
        ),
        skipped=(*draft.skipped, *reporting.outdated(verdict, draft.findings)),
        remarks=tuple(map(str, remarks)),
        file_points=None if agrees else draft.total,
    )
    misread = sum(len(line.matched.faults) for line in placed)
    # Units of several armies may all be one other army's.
    armies = {unit.unit_type.army for unit in verdict.resolved.units.values()}
    is_mixed = len(armies & unit_names(rulebook).armies.keys()) > 1 and not as_scope(rulebook).book
    fit = Fit(
        unlisted=sum(line.unit == UNLISTED for line in report.lines),
        guesses=sum(not line.matched.line.found.is_exact for line in placed),
        faults=misread + sum(problem.code not in NO_MISFIT for problem in verdict.problems),
        prices=sum(line.file_points is not None for line in report.lines),
        misread=misread + is_mixed + (bool(in_heading) and force.side not in in_heading),
    )
    return Imported(verdict.resolved.force, report), fit


def _named_plans(rulebook: Rulebook, draft: DraftForce, choices: Choices) -> Iterator[PlatoonPlan]:
    keys = count(1)
    for platoon in draft.platoons:
        units = zip(platoon.units, keys, strict=False)
        lines = tuple(look_up(rulebook, key, unit, choices.units.get(key)) for unit, key in units)
        written = platoon.selector
        selector = rulebook.selectors.get(written) or headings.selector_named(rulebook, written)
        if written and not selector:
            remark = _("Rivoli has no selector called “{text}”.", text=printable(written))
            platoon = replace(platoon, remarks=(*platoon.remarks, str(remark)))
        yield PlatoonPlan(platoon, lines, selector.slug if selector else "", named=bool(selector))


def _scenario(rulebook: Rulebook, draft: DraftForce, remarks: list[Text]) -> str | None:
    if draft.scenario in rulebook.scenarios:
        return draft.scenario
    if draft.scenario is None:
        remarks.append(_("The list names no scenario, so it is for free play."))
    elif draft.scenario != headings.FREE_PLAY:
        text = printable(draft.scenario)
        remarks.append(_("Rivoli has no scenario “{text}”, so this is for free play.", text=text))
    return None


def _likeliest_sides(
    rulebook: Rulebook, given: str | None, scenario: str | None, plans: Sequence[PlatoonPlan]
) -> list[str]:
    """A selector counts for its whole platoon, and a name in full for more than a guess at one."""
    sides = rulebook.sides_of(scenario)
    if given in sides:
        return [given]
    if given in rulebook.sides:
        either = words.listed_lazy(
            for_reader(rulebook, [rulebook.side(s).name for s in sides]), "or"
        )
        message = _("For this scenario, the side must be {sides}.", sides=either)
        raise DocumentError(Fault("side", message))
    sides = tuple(side for side in sides if side in as_scope(rulebook).own_sides) or sides
    names, votes = unit_names(rulebook), Counter[str]()
    for plan in plans:
        if plan.named:
            votes[rulebook.selectors[plan.selector].side] += 2 * len(plan.lines) + 1
        for line in plan.lines:
            for side in {side for each in line.found.unit_types for side in names.sides(each)}:
                votes[side] += 2 if line.found.is_exact else 1
    return [side for side in sides if votes[side] == max(votes[other] for other in sides)]


def _empty_force(rulebook: Rulebook, draft: DraftForce, scenario: str | None, side: str) -> Force:
    force = Force(side, 0, scenario=scenario, attacker=draft.attacker, waived=draft.waived)
    force = replace(force, name=draft.name, notes=draft.notes, emplacements=draft.emplacements)
    points = rulebook.terms_for(force).default_points if draft.points is None else draft.points
    setting = draft.setting or force.setting
    return replace(force, points=points, setting=setting, army_rules=draft.army_rules)
