"""Finds what a catalogue says and no rule of Rivoli's can, so that it is named."""

from collections.abc import Iterable, Iterator

from ..engine.words import listed
from .entries import WHOLE_PLATOON, Catalogue, Entry
from .modifiers import Selected
from .platoons import ARMOURED, FREE, REINFORCED, Listing, Platoon
from .units import Unit


def note_dependencies(catalogue: Catalogue, platoons: list[Platoon], units: Iterable[Unit]) -> None:
    """No rule here depends on what else the platoon has."""
    understood = catalogue.ids_of("forceEntry") | catalogue.ids_of("categoryEntry")
    understood = understood.union(*(platoon.theatre.ids for platoon in platoons))
    for unit in units:
        if not unit.is_free:
            unit.left_out += _dependencies(catalogue, unit, understood)


def unexpressed_limits(catalogue: Catalogue, platoons: Iterable[Platoon]) -> list[str]:
    lines = set()
    for id in catalogue.ids_of("forceEntry"):
        if not (name := catalogue.name_of(id)).startswith((REINFORCED, ARMOURED)):
            lines.add(f"{name}: Rivoli has no platoon of this kind")
    for platoon in platoons:
        for _id, name in platoon.differing_when_compulsory():
            lines.add(f"{name}: limits that depend on whether it is a compulsory squad")
        for listing in platoon.listings:
            if listing.category != FREE:
                lines.update(_limits(listing))
    return sorted(lines)


def _dependencies(catalogue: Catalogue, unit: Unit, understood: Selected) -> Iterator[str]:
    form = unit.usual.form
    root = form.chosen[0]
    own = understood.union(*(entry.ids for entry in root.descendants()))
    for entry in form.entries():
        names = {catalogue.name_of(id) for id in entry.conditions - own} - {""}
        others = listed(sorted(names), "or") if names else ""
        if entry.is_broken:
            yield f"{entry.name or 'an entry'}, whose link leads nowhere"
        elif others and entry is root:
            yield f"how it depends on {others}"
        elif others and entry.is_shown(form.selected):
            yield f"how {entry.name} depends on {others}"
        elif others:
            yield f"{entry.name}, which needs {others}"


def _limits(listing: Listing) -> Iterator[str]:
    selected = listing.selected
    name, compulsory = listing.entry.name, listing.entry.most(selected, ("parent",))
    if compulsory and listing.is_compulsory:
        yield f"{name}: at most {compulsory} of a platoon's compulsory units"
    for view in listing.units.values():
        for reading in view.values():
            for entry in (listing.entry, *reading.form.chosen[1:]):
                yield from _army_limit(entry, selected)
            if reading.ranks.beyond:
                most = reading.men[1]
                yield f"{name}: a specialist is one of its {most} men, and in BSData one more"
            for choice in reading.options.entries.values():
                if limit := choice.entry.most(selected, WHOLE_PLATOON):
                    yield f"{choice.entry.name}: at most {limit} in a platoon, and here in a unit"


def _army_limit(entry: Entry, selected: Selected) -> Iterator[str]:
    if most := entry.most(selected, ("roster",)):
        yield f"{entry.name}: at most {most} in an army, and here in a platoon"
