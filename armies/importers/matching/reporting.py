"""The report's lines. Every price in them is the verdict's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from django.utils import translation

from ...common.languages import ENGLISH
from ...engine.catalogue import UnitType
from ...engine.document.errors import printable
from ...engine.evaluate import evaluate
from ...engine.resolve import ResolvedUnit
from ...engine.rulebook import Rulebook
from ...engine.translation import gettext as _, gettext_lazy, ngettext
from ...engine.verdict import Verdict
from ...roster import build_roster, notation
from ..draft import Skipped
from ..limits import MAX_SKIPPED, shortened
from ..names.languages import for_reader
from ..names.units import Accuracy, UnitNames, unit_names
from ..report import LineReport, Match, Origin, PlatoonReport, Suggestion
from .platoons import PlatoonPlan
from .rides import PlacedLine
from .units import MatchedLine

MAX_SUGGESTIONS = 5
HOW_MATCHED = {
    Accuracy.EXACT: gettext_lazy("Several units go by “{text}”. It was taken as the {name}."),
    Accuracy.PARTIAL: gettext_lazy("“{text}” is not a name in full. It was taken as the {name}."),
    Accuracy.TYPO: gettext_lazy("“{text}” was taken as a misspelling of {name}."),
}


def line_report(verdict: Verdict, line: PlacedLine, total_agrees: bool) -> LineReport:
    matched, draft, side = line.matched, line.draft, verdict.resolved.side
    rulebook, first = verdict.resolved.rulebook, verdict.resolved.units[line.units[0].id]
    names = unit_names(rulebook)
    file_points = None if line.list_price == line.points else line.list_price
    match, how = _how_matched(rulebook, side.slug, first, matched)
    faults, assumed = [*matched.faults, *line.faults], [*matched.assumed]
    if not (is_of_side := side.slug in names.sides(first.unit_type)):
        faults.append(
            _("It is not a unit of the {side} side.", side=for_reader(rulebook, side.name))
        )
    # No price can tell two units apart that cost the same.
    is_tied = matched.total in matched.rivals or first.unit.slug not in matched.line.found.slugs
    is_open = not (line.list_prices or total_agrees)
    is_guess = match is Match.ASSUMED and (is_tied or is_open)
    is_guess |= match is Match.UNLISTED and draft.house_price is None
    return LineReport(
        key=matched.line.key,
        line=draft.line,
        source=draft.source,
        platoon=line.platoon,
        ids=tuple(unit.id for unit in line.units),
        unit=first.unit.slug,
        name=for_reader(rulebook, first.unit_type.name) if first.listed else first.unit.name,
        match=match,
        points=line.points,
        file_points=file_points,
        remarks=tuple(
            dict.fromkeys(map(str, (*faults, *how, *matched.notes, *assumed, *line.notes)))
        ),
        nearest=() if match is Match.EXACT and is_of_side else _nearest(names, verdict, line),
        to_check=bool(file_points is not None or faults or is_guess or (assumed and is_open)),
        fingerprint=matched.line.draft.fingerprint,
    )


def _how_matched(
    rulebook: Rulebook, side: str, unit: ResolvedUnit, matched: MatchedLine
) -> tuple[Match, list[str]]:
    found, draft, name = matched.line.found, matched.draft, unit.unit_type.name
    names = unit_names(rulebook)
    if matched.line.chosen or not unit.listed:
        return Match.CHOSEN if matched.line.chosen else Match.UNLISTED, []
    accuracy = found.accuracy if unit.unit.slug in found.slugs else Accuracy.PARTIAL
    is_only = len(found.unit_types) == 1 or (
        draft.verbatim and (draft.name == name or bool(draft.among))
    )
    is_only |= names.of_side(side, found.unit_types) == [unit.unit_type]
    if accuracy is Accuracy.EXACT and is_only:
        return Match.EXACT, []
    army = names.armies.get(unit.unit_type.army, "")
    needs_army = len({each.army for each in found.unit_types}) > 1 and army not in name
    army, name = for_reader(rulebook, (army, name))
    name = _("{army} {unit}", army=army, unit=name) if needs_army else name
    remark = str(HOW_MATCHED[accuracy].format(text=printable(draft.name), name=name))
    is_sure = accuracy is Accuracy.EXACT and not matched.rivals
    return Match.EXACT if is_sure else Match.ASSUMED, [remark]


def _nearest(names: UnitNames, verdict: Verdict, line: PlacedLine) -> tuple[Suggestion, ...]:
    side, slug = verdict.resolved.force.side, line.matched.unit.slug
    others = names.of_side(side, line.matched.line.found.unit_types)
    rules = verdict.resolved.platoons[line.platoon].rules
    others.sort(key=lambda unit_type: rules.offer(unit_type).slot is None)
    if len(others) < 2:
        others += names.of_side(side, names.nearest(line.draft.name or line.draft.custom_name))
    distinct = list({each.slug: each for each in others if each.slug != slug}.values())
    return tuple(
        _suggestion(verdict.resolved.rulebook, each) for each in distinct[:MAX_SUGGESTIONS]
    )


def _suggestion(rulebook: Rulebook, unit_type: UnitType) -> Suggestion:
    names = unit_names(rulebook)
    name, army = for_reader(rulebook, (unit_type.name, names.armies.get(unit_type.army)))
    shared = army and len(names.by_name(unit_type.name).unit_types) > 1
    return Suggestion(unit_type.slug, f"{name} ({army})" if shared else name)


def platoon_report(verdict: Verdict, index: int, plan: PlatoonPlan, chosen: bool) -> PlatoonReport:
    resolved = verdict.resolved
    selectors, platoon = resolved.rulebook.selectors, resolved.platoons[index]
    selector = selectors[plan.selector]
    selector = replace(selector, name=for_reader(resolved.rulebook, selector.name))
    origin = Origin.CHOSEN if chosen else Origin.NAMED if plan.named else Origin.INFERRED
    remarks = [*plan.head.remarks]
    if plan.remark or origin is Origin.INFERRED:
        inferred = _(
            "The {name} is the selector that fits its units best.", name=selector.noun_lazy
        )
        remarks.append(plan.remark or inferred)
    points = sum(unit.points for unit in platoon.units)
    if plan.head.file_price not in (None, points):
        prices = {"theirs": plan.head.file_price, "ours": points}
        remarks.append(_("The file prices it at {theirs}, and Rivoli at {ours}.", **prices))
    others = [slug for slug in resolved.terms.platoons if slug != selector.slug]
    names = for_reader(resolved.rulebook, [selectors[slug].name for slug in others])
    return PlatoonReport(
        key=index,
        selector=selector.slug,
        name=selector.name,
        origin=origin,
        remarks=tuple(remarks),
        others=tuple(map(Suggestion, others, names)),
    )


def outdated(verdict: Verdict, findings: Sequence[Skipped]) -> Iterator[Skipped]:
    """An export's verdict and problems choose nothing, so an edit to them can only be reported."""
    untrue = findings
    for language in (*verdict.resolved.rulebook.dictionaries, ENGLISH):
        true = _findings_in(language, verdict) if untrue else set()
        untrue = [finding for finding in untrue if notation.gist(finding.source) not in true]
    reason = _("Rivoli works this out from the force, and it no longer holds.")
    yield from (shortened(replace(finding, reason=reason)) for finding in untrue[:MAX_SKIPPED])
    if more := untrue[MAX_SKIPPED:]:
        source = ngettext(
            "{count:,} more line like those", "{count:,} more lines like those", len(more)
        )
        yield Skipped(more[0].line, source, reason)


def _findings_in(language: str, verdict: Verdict) -> set[str]:
    """As an export in that language would have them now."""
    with translation.override(language):
        if language != ENGLISH:
            rulebook = verdict.resolved.rulebook.english.in_language(language)
            verdict = evaluate(rulebook, verdict.resolved.force)
        now = [(notation.Label.VERDICT, notation.standing(verdict))]
        now += notation.findings(build_roster(verdict, with_units=False))
        labels = {label: str(word) for label, word in notation.LABEL_WORDS.items()}
    return {notation.gist(f"{labels[label]}: {text}") for label, text in now}
