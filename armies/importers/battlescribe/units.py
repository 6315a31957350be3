"""From one of a platoon's selections to the units in it."""

from collections.abc import Iterator
from dataclasses import replace

from ...engine import words
from ...engine.catalogue import UnitType
from ...engine.vocabulary import UNLISTED
from ..draft import DraftOption, DraftUnit
from ..names import Likeness, names_in
from .kit import Kit, described, is_man, read_kit
from .lookup import Lookup
from .tree import Selection
from .wording import quality_in, terms, without_book, without_quality

CARRIERS = {"Transports", "Tows"}
HEADQUARTERS = "Headquarters"


def read_units(
    lookup: Lookup, selection: Selection, ids: Iterator[str], heading: str = ""
) -> list[DraftUnit]:
    nested = [child for child in selection.children if _is_unit(lookup, child, selection.name)]
    own = _without(selection, nested)
    if nested and _only_heads(lookup, own, nested[0]):
        first, *rest = nested
        if len(rest) == 1 and _carries(lookup, rest[0]) and not _carries(lookup, first):
            first, rest = replace(first, children=(*first.children, *rest)), []
        inside = [_merged(own, first), *rest]
        return [unit for s in inside for unit in read_units(lookup, s, ids, selection.name)]

    unit = _read_unit(lookup, own, heading)
    others = [other for child in nested for other in read_units(lookup, child, ids)]
    if not others or any(each.copies > 1 for each in (unit, *others)):
        return [unit, *others]
    if _carries(lookup, own):
        unit = replace(unit, id=next(ids))
        return [unit, *(replace(other, rides_in=other.rides_in or unit.id) for other in others)]
    if _carries(lookup, nested[0]):
        others[0] = replace(others[0], id=others[0].id or next(ids))
        unit = replace(unit, rides_in=others[0].id)
    return [unit, *others]


def _is_unit(lookup: Lookup, child: Selection, parent: str) -> bool:
    """`type` can't be trusted, and a weapon may share a team's name. A unit has its own quality."""
    if is_man(child.name) and not lookup.unit_type(child.name):
        return False
    if not any(quality_in(inner.name) for inner in child.below()):
        return _carries(lookup, child)
    known = lookup.unit_type(*_names(child.name, parent))
    return bool(known or child.type == "unit" or _carries(lookup, child))


def _only_heads(lookup: Lookup, own: Selection, first: Selection) -> bool:
    """As 'Officer' does: the real unit is its child."""
    if not own.total and not any(quality_in(inner.name) for inner in own.below()):
        return True
    unit_type = lookup.unit_type(*_names(first.name, own.name))
    return unit_type is not None and lookup.is_heading(own.name, unit_type)


def _carries(lookup: Lookup, selection: Selection) -> bool:
    """A heading such as 'Dedicated Transport' carries if what it holds does."""
    if unit_type := lookup.unit_type(selection.name):
        return unit_type.kind == "transport"
    if "transport" in terms(selection.name):
        return any(_carries(lookup, child) for child in selection.children)
    return not CARRIERS.isdisjoint(selection.categories)


def _names(name: str, heading: str) -> tuple[str, ...]:
    return (name, f"{heading} with {name}", f"{name} {heading}") if heading else (name,)


def _without(selection: Selection, gone: list[Selection]) -> Selection:
    ids = set(map(id, gone))
    return replace(selection, children=tuple(c for c in selection.children if id(c) not in ids))


def _merged(heading: Selection, unit: Selection) -> Selection:
    """The player may have named either."""
    names = dict.fromkeys(filter(None, (heading.custom_name, unit.custom_name)))
    return replace(
        unit,
        number=max(unit.number, heading.number),
        cost=unit.cost + heading.cost,
        custom_name=": ".join(names),
        notes="\n".join(filter(None, (heading.notes, unit.notes))),
        categories=heading.categories + unit.categories,
        children=unit.children + heading.children,
    )


def _read_unit(lookup: Lookup, selection: Selection, heading: str) -> DraftUnit:
    copies = selection.number
    source = selection.name if heading in ("", selection.name) else f"{heading}: {selection.name}"
    unit_type, unit = _identify(lookup, selection.one_of(copies), heading)
    slug = unit_type.slug if unit_type else None
    if unit_type is None:
        # With no slug, the importer picks among the likely ones, and says that it guessed.
        likely = _likely(lookup, unit)
        unit_type, slug = (likely[0] if len(likely) == 1 else None), (None if likely else UNLISTED)
    kit = read_kit(lookup, unit_type, unit)
    quality = next((quality for quality, _ in kit.qualities.most_common()), quality_in(unit.name))
    men, extra_men = _men(unit_type, unit, kit)
    remarks = []
    if len(kit.qualities) > 1:
        mixed = words.listed(kit.qualities)
        remarks.append(f"It is partly {mixed}. A unit has one quality, so all are {quality}.")
    options = list(kit.options.values())
    if unit_type:
        remarks += [f"Not understood, and left out: {described(s)}." for s in kit.strangers]
    else:
        # They may mean something to the unit that the matcher, or the player, picks.
        options += [DraftOption(stranger.name, stranger.number) for stranger in kit.strangers]
    return DraftUnit(
        line=None,
        source=source if copies == 1 else f"{copies}× {source}",
        name=without_book(unit.name),
        slug=slug,
        custom_name=unit.custom_name,
        notes=_notes(selection),
        quality=quality,
        men=men,
        extra_men=extra_men,
        options=tuple(options),
        copies=copies,
        file_price=round(unit.total),
        remarks=tuple(remarks),
    )


def _identify(lookup: Lookup, unit: Selection, heading: str) -> tuple[UnitType | None, Selection]:
    """A child may say which unit of an entry is meant. It then gives way to what it holds."""
    unit_type = lookup.unit_type(*_names(unit.name, heading))
    for child in unit.children:
        if meant := _meant_by(lookup, child, unit.name, unit_type):
            rest = _without(unit, [child])
            if not quality_in(child.name):
                return meant, replace(
                    rest, cost=unit.cost + child.cost, children=rest.children + child.children
                )
            bare = replace(child, name=quality_in(child.name) or "")
            return meant, replace(rest, children=(bare, *rest.children))
    return unit_type, unit


def _meant_by(
    lookup: Lookup, child: Selection, parent: str, unit_type: UnitType | None
) -> UnitType | None:
    if not terms(without_quality(child.name)):
        return None
    named = lookup.unit_type(*_names(child.name, parent))
    if unit_type is None:
        return named if named and lookup.is_heading(parent, named) else None
    if lookup.option(terms(child.name), unit_type.options):
        return None
    if named and named.kind == unit_type.kind and not lookup.is_weapon(child.name):
        return named
    # 'SdKfz 7/1 and 7/2' is the 7/1 when it has the 7/1's guns.
    new = lookup.weapons(terms(child.name)) - {armament.weapon for armament in unit_type.weapons}
    others = lookup.sharing(parent, unit_type) if new else []
    return next((e for e in others if any(armament.weapon in new for armament in e.weapons)), None)


def _likely(lookup: Lookup, unit: Selection) -> list[UnitType]:
    """A program makes no typos: a Chaplain is no Captain. Part of a name needs the right price."""
    found = names_in(lookup.rulebook).find(without_book(unit.name))
    if found.likeness is Likeness.SAME:
        return list(found.unit_types)
    if found.likeness is Likeness.TYPO:
        return []
    paid = {part.cost / part.number for part in (unit, *unit.below())}
    ours = (unit_type for unit_type in found.unit_types if unit_type in lookup.unit_types)
    return [
        unit_type
        for unit_type in ours
        if paid & {*unit_type.cost.values(), *unit_type.extra_man.values()}
    ]


def _men(unit_type: UnitType | None, unit: Selection, kit: Kit) -> tuple[int | None, int]:
    """All its men or, where the entry is unknown, perhaps only those above its minimum."""
    if unit_type and unit_type.is_vehicle:
        return None, 0
    listed = min(kit.leaders, 1) + kit.men + (0 if kit.men else kit.free_men)
    if listed and not kit.has_base and (unit_type is None or unit_type.kind == "squad"):
        return listed, 0
    if unit_type:
        return unit_type.min_men + kit.men, 0
    return (1 + kit.men, 0) if HEADQUARTERS in unit.categories else (None, kit.men)


def _notes(unit: Selection) -> str:
    """A name or note on one of its men has no place of its own, so it joins the unit's notes."""
    lines = [unit.notes]
    for inner in unit.below():
        if said := ". ".join(filter(None, (inner.custom_name, inner.notes))):
            lines.append(f"{inner.name}: {said}")
    return "\n".join(filter(None, lines))
