"""From a draft to a force, and the report of how it got there."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from ...common.text import FileError
from ...engine import words
from ...engine.document import DocumentError, Fault
from ...engine.document.errors import printable
from ...engine.evaluate import evaluate
from ...engine.force import Force, Platoon
from ...engine.rulebook import Rulebook
from ...engine.translation import gettext as _
from ..draft import DraftForce
from ..names import headings
from ..names.units import unit_names
from ..report import Choices, Imported, Report
from . import reporting
from .platoons import PlatoonPlan, PlatoonPlanner
from .rides import RideAssigner
from .units import look_up


def assemble(rulebook: Rulebook, draft: DraftForce, choices: Choices) -> Imported:
    plans = list(_named_plans(rulebook, draft, choices))
    _check_is_a_list(draft, plans)
    remarks = list(draft.remarks)
    scenario = _scenario(rulebook, draft, remarks)
    sides = _likeliest_sides(rulebook, _possible_sides(rulebook, draft, scenario), plans)
    planners = [
        PlatoonPlanner(rulebook, _empty_force(rulebook, draft, scenario, side)) for side in sides
    ]
    fits = [(planner, planner.best(plans)) for planner in planners]
    planner, plans = min(fits, key=lambda fit: fit[0].penalty(fit[1])) if fits[1:] else fits[0]
    force = planner.force
    if draft.side not in rulebook.sides:
        side = rulebook.side(force.side).name
        remarks.append(
            _("The list names no side, and its units suit the {side}.", side=side)
            if len(sides) == 1
            else _(
                "The list names no side, and its units could be either's, but best fit the {side}.",
                side=side,
            )
        )
    if draft.points is None:
        remarks.append(
            _(
                "The list gives no agreed points, so they are the usual {points:,}.",
                points=force.points,
            )
        )

    plans = [replace(p, selector=choices.selectors.get(n, p.selector)) for n, p in enumerate(plans)]
    placed = RideAssigner(planner, plans, choices.units).place()
    platoons = tuple(
        Platoon(
            plan.selector,
            tuple(unit for line in placed if line.platoon == index for unit in line.units),
            plan.head.name,
            plan.head.notes,
        )
        for index, plan in enumerate(plans)
    )
    verdict = evaluate(rulebook, replace(force, platoons=platoons))
    report = Report(
        format=draft.format,
        lines=tuple(reporting.line_report(verdict, line) for line in placed),
        platoons=tuple(
            reporting.platoon_report(verdict, index, plan, index in choices.selectors)
            for index, plan in enumerate(plans)
        ),
        skipped=(*draft.skipped, *reporting.outdated(verdict, draft.findings)),
        remarks=tuple(remarks),
        file_points=None if draft.total == verdict.points else draft.total,
    )
    return Imported(verdict.resolved.force, report)


def _named_plans(rulebook: Rulebook, draft: DraftForce, choices: Choices) -> Iterator[PlatoonPlan]:
    keys = count(1)
    for platoon in draft.platoons:
        units = zip(platoon.units, keys, strict=False)
        lines = tuple(look_up(rulebook, key, unit, choices.units.get(key)) for unit, key in units)
        written = platoon.selector
        selector = rulebook.selectors.get(written) or headings.selector_named(rulebook, written)
        if written and not selector:
            remark = _("Rivoli has no selector called “{text}”.", text=printable(written))
            platoon = replace(platoon, remarks=(*platoon.remarks, remark))
        yield PlatoonPlan(platoon, lines, selector.slug if selector else "", named=bool(selector))


def _check_is_a_list(draft: DraftForce, plans: Sequence[PlatoonPlan]) -> None:
    """Any text has lines that could be called unlisted units."""
    lines = [line for plan in plans for line in plan.lines]
    if not draft.complete and not any(
        line.found or line.chosen or line.draft.file_price is not None for line in lines
    ):
        raise FileError(
            _(
                "No unit was found. Give a unit a line, such as “2x Heer squad, 10 men, LMG”, or a "
                "Rivoli, BattleScribe, New Recruit or CSV file."
            )
        )


def _scenario(rulebook: Rulebook, draft: DraftForce, remarks: list[str]) -> str | None:
    if draft.scenario in rulebook.scenarios:
        return draft.scenario
    if draft.scenario is None:
        remarks.append(_("The list names no scenario, so it is for free play."))
    elif draft.scenario != headings.FREE_PLAY:
        text = printable(draft.scenario)
        remarks.append(_("Rivoli has no scenario “{text}”, so this is for free play.", text=text))
    return None


def _possible_sides(rulebook: Rulebook, draft: DraftForce, scenario: str | None) -> Sequence[str]:
    sides = rulebook.sides_of(scenario)
    if draft.side not in rulebook.sides:
        return sides
    if draft.side not in sides:
        names = words.listed((rulebook.side(side).name for side in sides), "or")
        message = _("For this scenario, the side must be {sides}.", sides=names)
        raise DocumentError(Fault("side", message))
    return [draft.side]


def _likeliest_sides(
    rulebook: Rulebook, sides: Sequence[str], plans: Sequence[PlatoonPlan]
) -> list[str]:
    """A selector counts for its whole platoon, and a name in full for more than a guess at one."""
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
    return replace(force, points=points, setting=draft.setting or force.setting)
