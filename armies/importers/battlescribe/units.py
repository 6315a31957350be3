"""From one of a platoon's selections to the units in it."""

from collections.abc import Iterator
from dataclasses import replace

from ...engine import labels, words
from ...engine.catalogue import UnitType
from ...engine.translation import gettext as _
from ...engine.vocabulary import UNLISTED
from ..draft import DraftOption, DraftUnit
from ..names.units import Accuracy, unit_names
from .details import UnitDetails, described, is_man
from .index import ArmyIndex
from .spelling import quality_in, without_book, without_quality, word_set
from .tree import Selection

CARRIERS = {"Transports", "Tows"}
HEADQUARTERS = "Headquarters"


def read_units(
    index: ArmyIndex, selection: Selection, ids: Iterator[str], heading: str = ""
) -> list[DraftUnit]:
    nested = [child for child in selection.children if _is_unit(index, child, selection.name)]
    own = _without(selection, nested)
    if nested and _is_only_heading(index, own, nested[0]):
        first, *rest = nested
        if len(rest) == 1 and _carries(index, rest[0]) and not _carries(index, first):
            first, rest = replace(first, children=(*first.children, *rest)), []
        inside = [_merged(own, first), *rest]
        return [unit for s in inside for unit in read_units(index, s, ids, selection.name)]

    unit = _read_unit(index, own, heading)
    others = [other for child in nested for other in read_units(index, child, ids)]
    if not others or any(each.copies > 1 for each in (unit, *others)):
        return [unit, *others]
    if _carries(index, own):
        unit = replace(unit, id=next(ids))
        return [unit, *(replace(other, rides_in=other.rides_in or unit.id) for other in others)]
    if _carries(index, nested[0]):
        others[0] = replace(others[0], id=others[0].id or next(ids))
        unit = replace(unit, rides_in=others[0].id)
    return [unit, *others]


def _is_unit(index: ArmyIndex, child: Selection, parent: str) -> bool:
    """`type` can't be trusted, and a weapon may share a team's name. A unit has its own quality."""
    if is_man(child.name) and not index.unit_type(child.name):
        return False
    if not any(quality_in(inner.name) for inner in child.below()):
        return _carries(index, child)
    known = index.unit_type(*_names(child.name, parent))
    return bool(known or child.type == "unit" or _carries(index, child))


def _is_only_heading(index: ArmyIndex, own: Selection, first: Selection) -> bool:
    """As 'Officer' does: the real unit is its child."""
    if not own.total and not any(quality_in(inner.name) for inner in own.below()):
        return True
    unit_type = index.unit_type(*_names(first.name, own.name))
    return unit_type is not None and index.is_heading(own.name, unit_type)


def _carries(index: ArmyIndex, selection: Selection) -> bool:
    """A heading such as 'Dedicated Transport' carries if what it holds does."""
    if unit_type := index.unit_type(selection.name):
        return unit_type.kind == "transport"
    if "transport" in word_set(selection.name):
        return any(_carries(index, child) for child in selection.children)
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


def _read_unit(index: ArmyIndex, selection: Selection, heading: str) -> DraftUnit:
    copies = selection.number
    source = selection.name if heading in ("", selection.name) else f"{heading}: {selection.name}"
    unit_type, unit = _identify(index, selection.one_of(copies), heading)
    slug = unit_type.slug if unit_type else None
    if unit_type is None:
        # With no slug, the importer picks among the likely ones, and says that it guessed.
        likely = _likely(index, unit)
        unit_type, slug = (likely[0] if len(likely) == 1 else None), (None if likely else UNLISTED)
    details = UnitDetails(index, unit_type, unit)
    qualities = details.qualities
    quality = max(qualities, key=qualities.__getitem__, default=quality_in(unit.name))
    men, extra_men = _men(unit_type, unit, details)
    remarks = []
    if quality and len(qualities) > 1:
        mixed = words.listed(labels.QUALITY_WORDS[each] for each in qualities)
        values = {"qualities": mixed, "quality": labels.QUALITY_WORDS[quality]}
        remarks.append(
            _("It is partly {qualities}. A unit has one quality, so all are {quality}.", **values)
        )
    options = list(details.options.values())
    if unit_type:
        unknown = map(described, details.unrecognised)
        remarks += [_("Not understood, and left out: {text}.", text=text) for text in unknown]
    else:
        # They may mean something to the unit that the matcher, or the player, picks.
        options += [DraftOption(each.name, each.number) for each in details.unrecognised]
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


def _identify(index: ArmyIndex, unit: Selection, heading: str) -> tuple[UnitType | None, Selection]:
    """A child may say which unit of a BSData entry is meant. It then gives way to what it holds."""
    unit_type = index.unit_type(*_names(unit.name, heading))
    for child in unit.children:
        if meant := _variant_named_by(index, child, unit.name, unit_type):
            rest = _without(unit, [child])
            if not quality_in(child.name):
                children = rest.children + child.children
                return meant, replace(rest, cost=unit.cost + child.cost, children=children)
            bare = replace(child, name=quality_in(child.name) or "")
            return meant, replace(rest, children=(bare, *rest.children))
    return unit_type, unit


def _variant_named_by(
    index: ArmyIndex, child: Selection, parent: str, unit_type: UnitType | None
) -> UnitType | None:
    if not word_set(without_quality(child.name)):
        return None
    named = index.unit_type(*_names(child.name, parent))
    if unit_type is None:
        return named if named and index.is_heading(parent, named) else None
    if index.option(word_set(child.name), unit_type.options):
        return None
    if named and named.kind == unit_type.kind and not index.is_weapon(child.name):
        return named
    # 'SdKfz 7/1 and 7/2' is the 7/1 when it has the 7/1's guns.
    usual = {armament.weapon for armament in unit_type.weapons}
    new = index.weapons(word_set(child.name)) - usual
    others = index.sharing(parent, unit_type) if new else []
    return next((u for u in others if any(armament.weapon in new for armament in u.weapons)), None)


def _likely(index: ArmyIndex, unit: Selection) -> list[UnitType]:
    """A program makes no typos: a Chaplain is no Captain. Part of a name needs the right price."""
    found = unit_names(index.rulebook).find(without_book(unit.name))
    if found.accuracy is Accuracy.EXACT:
        return list(found.unit_types)
    if found.accuracy is Accuracy.TYPO:
        return []
    paid = {part.cost / part.number for part in (unit, *unit.below())}
    ours = (each for each in found.unit_types if each in index.unit_types)
    return [each for each in ours if paid & {*each.cost.values(), *each.extra_man.values()}]


def _men(
    unit_type: UnitType | None, unit: Selection, details: UnitDetails
) -> tuple[int | None, int]:
    """All its men or, where the unit type is unknown, perhaps only those above its minimum."""
    if unit_type and unit_type.is_vehicle:
        return None, 0
    listed = min(details.leaders, 1) + details.men + (0 if details.men else details.free_men)
    if listed and not details.has_base and (unit_type is None or unit_type.kind == "squad"):
        return listed, 0
    if unit_type:
        return unit_type.min_men + details.men, 0
    return (1 + details.men, 0) if HEADQUARTERS in unit.categories else (None, details.men)


def _notes(unit: Selection) -> str:
    """A name or note on one of its men has no place of its own, so it joins the unit's notes."""
    lines = [unit.notes]
    for inner in unit.below():
        if written := ". ".join(filter(None, (inner.custom_name, inner.notes))):
            lines.append(f"{inner.name}: {written}")
    return "\n".join(filter(None, lines))
