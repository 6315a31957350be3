"""The panels that list what can be added or changed to. Each can be searched."""

from collections.abc import Iterable
from dataclasses import replace

from ..engine.resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit
from ..engine.selector_groups import selector_groups
from .findings import rulings_of
from .force_choices import replacement_choices, selector_choices, slot_choices
from .owned import Owned
from .regions import Region
from .search import best_first, matching

# A shorter list is quicker to read than to search.
MIN_SEARCHED = 10


def unit_picker(
    resolved: ResolvedForce, platoon: ResolvedPlatoon, owned: Owned, unfolded: str, query: str
) -> Region:
    rulebook = resolved.rulebook
    slots = [
        replace(slot, choices=tuple(owned.units(platoon, slot.choices)))
        for slot in slot_choices(resolved, platoon)
    ]
    # What is free is easily forgotten.
    slots.sort(key=lambda slot: not slot.is_free)
    if query:
        found = [
            (s, matching(rulebook, query, s.choices, rulebook.unit_types, s.slot.name))
            for s in slots
        ]
        found.sort(key=lambda pair: -max((rank for rank, _ in pair[1]), default=0))
        slots = [replace(slot, choices=tuple(best_first(own))) for slot, own in found if own]
    with_room = [each.slot.slug for each in slots if each.prices]
    if len(with_room) == 1:
        unfolded = unfolded or with_room[0]
    folds = {}
    for each in slots:
        slug, is_open = each.slot.slug, bool(query) or each.slot.slug == unfolded
        # A swap leaves a fold as it is, so one that must open has another id.
        id = f"slot-{platoon.index}-{slug}" + ("-found" if query else "-open" * is_open)
        folds[slug] = Region(
            "panels/slot",
            id,
            platoon=platoon.index,
            choices=each,
            is_open=is_open,
            rulings=rulings_of(rulebook, each.slot.rulings),
        )
    results = Region(
        "panels/slots",
        "results",
        folds.values(),
        with_room=[folds[slug].id for slug in with_room],
        without_room=[fold.id for slug, fold in folds.items() if slug not in with_room],
    )
    return Region(
        "panels/picker",
        "panel",
        [results, _found(query, (choice.value for each in slots for choice in each.choices))],
        platoon=platoon.index,
        label=platoon.label,
        from_army_book=bool(platoon.rules.selector.army),
    )


def replacement_picker(
    resolved: ResolvedForce, unit: ResolvedUnit, owned: Owned, query: str
) -> Region:
    platoon = resolved.platoons[unit.platoon]
    choices = owned.units(platoon, replacement_choices(resolved, unit), unit)
    is_long = len(choices) >= MIN_SEARCHED
    if query := query if is_long else "":
        choices = best_first(
            matching(resolved.rulebook, query, choices, resolved.rulebook.unit_types)
        )
    results = Region("panels/replacement_list", "results", unit_id=unit.id, choices=choices)
    return Region(
        "panels/replacements",
        "panel",
        [results, _found(query, (choice.value for choice in choices))],
        unit_id=unit.id,
        label=unit.label,
        is_long=is_long,
        from_army_book=bool(platoon.rules.selector.army),
    )


def selector_picker(
    resolved: ResolvedForce, changing: ResolvedPlatoon | None, query: str
) -> Region:
    known, choices = resolved.rulebook.selectors, selector_choices(resolved, changing)
    is_long = len(choices) >= MIN_SEARCHED
    from_army_book = any(known[choice.value].army for choice in choices)
    if query := query if is_long else "":
        choices = [choice for _rank, choice in matching(resolved.rulebook, query, choices, known)]
    by_slug, index = {choice.value: choice for choice in choices}, changing and changing.index
    groups = [
        (group.name if from_army_book else "", [by_slug[each.slug] for each in group.selectors])
        for group in selector_groups(known[slug] for slug in by_slug)
    ]
    return Region(
        "panels/selectors",
        "panel",
        [
            Region("panels/selector_list", "results", groups=groups, index=index),
            _found(query, by_slug),
        ],
        index=index,
        label=changing.label if changing else "",
        is_long=is_long,
        from_army_book=from_army_book,
    )


def _found(query: str, slugs: Iterable[str]) -> Region:
    return Region("panels/found", "found", query=query, count=len(set(slugs)) if query else 0)
