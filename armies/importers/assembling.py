"""From a draft to a force, and the report of how it got there."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from ..engine.document import DocumentError, Fault
from ..engine.document.errors import printable
from ..engine.evaluate import evaluate
from ..engine.force import Force, Platoon
from ..engine.rulebook import Rulebook
from ..engine.vocabulary import DEFAULT_SETTING, SIDES
from . import headings, reporting
from .draft import Draft
from .fitting import Fitter, Group
from .matching import look_up
from .names import Likeness, names_in
from .report import Choices, Imported, Report
from .seating import Seating


def assemble(rulebook: Rulebook, draft: Draft, choices: Choices) -> Imported:
    groups = list(_groups(rulebook, draft, choices))
    _check_is_a_list(draft, groups)
    remarks = list(draft.remarks)
    scenario = _scenario(rulebook, draft, remarks)
    sides = [draft.side] if draft.side in SIDES else _likeliest_sides(rulebook, groups)
    fitters = [Fitter(rulebook, _bare(rulebook, draft, scenario, side)) for side in sides]
    fits = [(fitter, fitter.best(groups)) for fitter in fitters]
    fitter, groups = min(fits, key=lambda fit: fit[0].misfit(fit[1])) if fits[1:] else fits[0]
    force = fitter.force
    if draft.side not in SIDES:
        why = "its units suit" if len(sides) == 1 else "its units could be either's, but best fit"
        remarks.append(f"The list names no side, and {why} the {force.side.title()}.")
    if draft.points is None:
        remarks.append(f"The list gives no agreed points, so they are the usual {force.points:,}.")

    groups = [
        replace(g, selector=choices.selectors.get(n, g.selector)) for n, g in enumerate(groups)
    ]
    placed = Seating(fitter, groups, choices.units).place()
    platoons = tuple(
        Platoon(
            group.selector,
            tuple(unit for line in placed if line.platoon == index for unit in line.units),
            group.head.name,
            group.head.notes,
        )
        for index, group in enumerate(groups)
    )
    verdict = evaluate(rulebook, replace(force, platoons=platoons))
    report = Report(
        format=draft.format,
        lines=tuple(reporting.line_report(verdict, line) for line in placed),
        platoons=tuple(
            reporting.platoon_report(verdict, index, group, index in choices.selectors)
            for index, group in enumerate(groups)
        ),
        skipped=(*draft.skipped, *reporting.outdated(verdict, draft.findings)),
        remarks=tuple(remarks),
        file_points=None if draft.total == verdict.points else draft.total,
    )
    return Imported(verdict.resolved.force, report)


def _groups(rulebook: Rulebook, draft: Draft, choices: Choices) -> Iterator[Group]:
    keys = count(1)
    for platoon in draft.platoons:
        units = zip(platoon.units, keys, strict=False)
        lines = tuple(look_up(rulebook, key, unit, choices.units.get(key)) for unit, key in units)
        written = platoon.selector
        selector = rulebook.selectors.get(written) or headings.selector_named(rulebook, written)
        if written and not selector:
            remark = f"Rivoli has no selector called “{printable(written)}”."
            platoon = replace(platoon, remarks=(*platoon.remarks, remark))
        yield Group(platoon, lines, selector.slug if selector else "", named=bool(selector))


def _check_is_a_list(draft: Draft, groups: Sequence[Group]) -> None:
    """Any text has lines that could be called unlisted units."""
    lines = [line for group in groups for line in group.lines]
    if not draft.complete and not any(
        line.found or line.chosen or line.draft.file_price is not None for line in lines
    ):
        message = (
            "No unit was found. Give a unit a line, such as “2x Heer squad, 10 men, LMG”, or a "
            "Rivoli, BattleScribe, New Recruit or CSV file."
        )
        raise DocumentError(Fault("", message))


def _scenario(rulebook: Rulebook, draft: Draft, remarks: list[str]) -> str | None:
    if draft.scenario in rulebook.scenarios:
        return draft.scenario
    if draft.scenario is None:
        remarks.append("The list names no scenario, so it is for free play.")
    elif draft.scenario != headings.FREE_PLAY:
        remarks.append(
            f"Rivoli has no scenario “{printable(draft.scenario)}”, so this is for free play."
        )
    return None


def _likeliest_sides(rulebook: Rulebook, groups: Sequence[Group]) -> list[str]:
    """A selector speaks for its whole platoon, and a name in full for more than a guess at one."""
    names, votes = names_in(rulebook), Counter(dict.fromkeys(SIDES, 0))
    for group in groups:
        if group.named:
            votes[rulebook.selectors[group.selector].side] += 2 * len(group.lines) + 1
        for line in group.lines:
            for side in {
                side for unit_type in line.found.unit_types for side in names.sides(unit_type)
            }:
                votes[side] += 2 if line.found.likeness is Likeness.SAME else 1
    return [side for side in SIDES if votes[side] == max(votes.values())]


def _bare(rulebook: Rulebook, draft: Draft, scenario: str | None, side: str) -> Force:
    force = Force(
        side=side,
        points=0,
        scenario=scenario,
        attacker=draft.attacker,
        setting=draft.setting or DEFAULT_SETTING,
        emplacements=draft.emplacements,
        waived=draft.waived,
        name=draft.name,
        notes=draft.notes,
    )
    usual = rulebook.terms_for(force).default_points
    return replace(force, points=usual if draft.points is None else draft.points)
