"""Gives each unit its name and slug, or finds that Rivoli has it already."""

import re
from collections import Counter
from collections.abc import Collection

from ..engine.catalogue import UnitType
from ..engine.rulebook import Rulebook
from .army import Army
from .corrections import corrections_of
from .names import key_of, slug_of, tidy, unused
from .tables import respelt, table
from .units import Unit

ORDINALS = {"Second Lieutenant": "2nd Lieutenant", "First Lieutenant": "1st Lieutenant"}


def name_units(units: Collection[Unit]) -> None:
    """Where two have one name, the one inside a wrapper takes the wrapper's too."""
    for unit in units:
        unit.name = respelt(tidy(unit.bsdata_name))
        if unit.is_free:
            paid = any(reading.cost for reading in unit.base.values())
            free = f"Free {unit.name.removeprefix('Free ')}"
            unit.name = f"{unit.name} (in place of the free one)" if paid else free
    counts = Counter(key_of(unit.name) for unit in units)
    for unit in units:
        wrapper = tidy(unit.usual.form.chosen[0].name)
        is_plain = re.search(r"officer", wrapper, re.I) or key_of(wrapper) == key_of(unit.name)
        if counts[key_of(unit.name)] > 1 and not is_plain:
            unit.name = tidy(f"{respelt(wrapper)} ({unit.name})")


def find_known(rulebook: Rulebook, army: Army, catalogue: str, unit: Unit) -> UnitType | None:
    """By a correction, or else by its name and, unless Rivoli's was corrected, its price."""
    for correction in corrections_of("units", catalogue, unit.bsdata_name):
        if "same_as" in correction and not unit.is_free:
            return rulebook.unit_types.get(correction["same_as"])
    named = [
        each
        for each in rulebook.unit_types.values()
        if each.army in army.shares and key_of(unit.name) in map(key_of, (each.name, *each.aliases))
    ]
    alike = (each for each in named if each.source != "community" or _costs_the_same(each, unit))
    return next(alike, None)


def give_slugs(rulebook: Rulebook, army: Army, units: Collection[Unit]) -> None:
    taken = set(rulebook.unit_types)
    for unit in units:
        own = slug_of(unit.name).removeprefix(f"{army.prefix}-")
        unit.slug = unit.known.slug if unit.known else unused(slug_of(army.prefix, own), taken)
        taken.add(unit.slug)


def give_aliases(rulebook: Rulebook, army: Army, units: Collection[Unit]) -> None:
    """A name means one unit within an army, so one that is taken is made longer, or dropped."""
    theirs = [each for each in rulebook.unit_types.values() if each.army == army.army]
    owners = {key_of(name): each.slug for each in theirs for name in (each.name, *each.aliases)}
    # A free unit's name in BSData is that of the one that is paid for.
    paid = [unit for unit in units if not (unit.known or unit.is_free)]
    for unit in paid:
        if key_of(unit.name) in owners:
            unit.name = tidy(f"{unit.name} ({unit.book or army.book})")
    owners |= {key_of(unit.name): unit.slug for unit in paid}
    free = [unit for unit in units if unit.is_free and not unit.known]
    owners |= {key_of(unit.name): unit.slug for unit in free}
    for unit in paid + free:
        for alias in _free_aliases(army, unit, units) if unit.is_free else _aliases(army, unit):
            if owners.setdefault(key_of(alias), unit.slug) == unit.slug:
                unit.aliases.append(alias)


def paid_twin(free: Unit, units: Collection[Unit]) -> Unit | None:
    """The gun whose miniature a free gun uses."""
    guns = (unit for unit in units if free.is_free and unit.kind == "gun" and not unit.is_free)
    return next((gun for gun in guns if gun.usual.weapons == free.usual.weapons), None)


def _free_aliases(army: Army, unit: Unit, units: Collection[Unit]) -> list[str]:
    names = list(army.unit_aliases.get(unit.name, ()))
    if twin := paid_twin(unit, units):
        paid = twin.known or twin
        names += [f"Free {name}" for name in (paid.name, *paid.aliases)]
    return list(dict.fromkeys(names))


def _aliases(army: Army, unit: Unit) -> list[str]:
    """BSData's name first."""
    is_officer = "officer" in unit.usual.form.chosen[0].name.lower()
    ranks = [rank for rank in ORDINALS if is_officer and rank in unit.name]
    shorter = table("words.yaml")["short_names"].items()
    in_brackets = re.fullmatch(r"(.+) \((Captain|Major|\w+ Lieutenant)\)", unit.name)
    names = [
        unit.bsdata_name,
        *(in_brackets.groups() if in_brackets else ()),
        *(ORDINALS[rank] for rank in ranks),
        *(unit.name.replace(words, short) for words, short in shorter if words in unit.name),
        *army.unit_aliases.get(unit.name, ()),
    ]
    return list(dict.fromkeys(names))


def _costs_the_same(known: UnitType, unit: Unit) -> bool:
    shared = [quality for quality in unit.base if quality in known.cost]
    return bool(shared) and all(
        unit.base[quality].price(known.min_men) == known.cost[quality] for quality in shared
    )
