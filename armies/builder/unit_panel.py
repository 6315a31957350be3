"""The open unit: every choice that it has, with its price."""

from collections.abc import Callable, Iterator
from functools import partial

from ..engine import labels
from ..engine.resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit
from ..engine.rulebook import Rulebook
from ..engine.unit_order import by_slot, slot_of
from ..engine.vocabulary import RuleKind
from ..roster import profile_of
from ..roster.loadout import rules_of
from .choices import Choice, doubt_about
from .findings import Findings, rulings_of, unit_anchor
from .force_choices import replacements_for
from .house_rules import house_rule_fields
from .owned import Owned
from .regions import Region
from .suggested import Marks, unit_controls
from .transport_choices import new_vehicle_choices, rider_choices, vehicle_choices
from .unit_choices import men_choice, option_choices, quality_choices


def unit_panel(
    resolved: ResolvedForce, unit: ResolvedUnit, findings: Findings, marks: Marks
) -> Region:
    rulebook, anchor = resolved.rulebook, unit_anchor(unit.id)
    platoon = resolved.platoons[unit.platoon]
    neighbours = by_slot(platoon)[slot_of(unit)]
    source = labels.price_source(unit.unit_type)
    from_army_book = bool(platoon.rules.selector.army)
    shared = {
        "unit_id": unit.id,
        "anchor": anchor,
        "platoon_index": platoon.index,
        "unit_type": unit.unit_type,
        "listed": unit.listed,
        # In an army book it says what is corrected or left out, so it is not folded away.
        "shows_note": from_army_book or bool(doubt_about(unit.unit_type)),
        "price_source": source,
    }
    sections = list(_sections(rulebook, platoon, unit, findings.owned, partial(Region, **shared)))
    if marks.shown and unit.listed:
        sections.append(unit_controls(unit, marks))
    return Region(
        "panels/unit",
        "panel",
        sections,
        **shared,
        label=unit.label,
        name=unit.unit.name,
        notes=unit.unit.notes,
        platoon=platoon.label,
        is_first=unit is neighbours[0],
        is_last=unit is neighbours[-1],
        findings=findings.by_anchor[anchor],
        can_change=bool(replacements_for(platoon, unit)),
        from_army_book=from_army_book,
        # An army book's panel ends with a note that says as much.
        hides_source=from_army_book and source == labels.PRICE_SOURCES["community"],
        doubt=doubt_about(unit.unit_type),
        price_rule=unit.offer.free_rule or unit.offer.price_rule,
        other_platoons=[Choice(str(p.index), p.label) for p in resolved.platoons if p != platoon],
    )


def _sections(
    rulebook: Rulebook,
    platoon: ResolvedPlatoon,
    unit: ResolvedUnit,
    owned: Owned,
    section: Callable[..., Region],
) -> Iterator[Region]:
    yield section("unit/points", "panel-points", points=unit.points)
    yield section("unit/price", "fold-price", **house_rule_fields(unit))
    men = men_choice(platoon, unit)
    rows = [section("unit/men", "men", men=owned.men(platoon, unit, men))] if men else []
    for choice in option_choices(platoon, unit):
        option = owned.option(platoon, unit, choice)
        rows.append(section("unit/option", f"option-{option.value}", option=option))
    if rows:
        yield section("unit/loadout", "kit", rows)
    if vehicles := list(vehicle_choices(platoon, unit)):
        new = owned.units(platoon, new_vehicle_choices(platoon, unit))
        buy = section("unit/new_vehicles", "buy", new_vehicles=new, vehicle_count=len(vehicles))
        yield section("unit/transport", "rides", [buy] if new else [], vehicles=vehicles)
    if riders := list(rider_choices(platoon, unit)):
        yield section("unit/riders", "riders", riders=riders)
    if unit.listed:
        qualities = list(quality_choices(platoon, unit))
        yield section(
            "unit/qualities", "qualities", qualities=qualities, reprices=bool(unit.offer.by_quality)
        )
        yield section(
            "unit/profile",
            "fold-profile",
            [Region("unit/figures", "figures", profile=profile_of(rulebook, unit))],
            rules=rules_of(rulebook, unit),
            options=[option for option in unit.offer.options.values() if option.source],
            rulings=rulings_of(rulebook, _rulings(platoon, unit)),
        )


def _rulings(platoon: ResolvedPlatoon, unit: ResolvedUnit) -> Iterator[str]:
    """Those that allow the unit something, as well as those that forbid."""
    yield unit.unit_type.ruling
    if unit.offer.quality_rule:
        yield from unit.offer.quality_rule.rulings
    for rule in platoon.rules.of_kind(RuleKind.GRANT):
        if rule.option and rule.option.slug in unit.unit.options:
            yield from rule.rulings
