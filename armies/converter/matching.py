"""Gives each unit its name and slug, or finds that Rivoli has it already."""

import re
from collections import Counter
from collections.abc import Collection

from ..engine.catalogue import UnitType
from ..engine.rulebook import Rulebook
from .army import Army
from .lookup import respelt
from .names import key_of, slug_of, tidy, unused
from .slips import corrections_for
from .units import Unit, price_of

ORDINALS = {"Second Lieutenant": "2nd Lieutenant", "First Lieutenant": "1st Lieutenant"}


def name_units(units: Collection[Unit]) -> None:
    """Where two have one name, the one inside a wrapper takes the wrapper's too."""
    for unit in units:
        unit.name = respelt(tidy(unit.bsdata_name))
        if unit.is_free:
            paid = any(reading.cost for reading in unit.base.values())
            unit.name = f"{unit.name} (in place of the free one)" if paid else f"Free {unit.name}"
    counts = Counter(key_of(unit.name) for unit in units)
    for unit in units:
        wrapper = tidy(unit.usual.form.chosen[0].name)
        is_plain = re.search(r"officer", wrapper, re.I) or key_of(wrapper) == key_of(unit.name)
        if counts[key_of(unit.name)] > 1 and not is_plain:
            unit.name = tidy(f"{respelt(wrapper)} ({unit.name})")


def find_known(rulebook: Rulebook, army: Army, catalogue: str, unit: Unit) -> UnitType | None:
    """By a correction, or else by its name and, unless Rivoli's was corrected, its price."""
    for correction in corrections_for(catalogue, unit.bsdata_name):
        if "same_as" in correction and not unit.is_free:
            return rulebook.unit_types.get(correction["same_as"])
    named = [
        each
        for each in rulebook.unit_types.values()
        if each.army in army.shares and key_of(unit.name) in map(key_of, (each.name, *each.aliases))
    ]
    return next((e for e in named if e.source != "community" or _costs_the_same(e, unit)), None)


def give_slugs(rulebook: Rulebook, army: Army, units: Collection[Unit]) -> None:
    taken = set(rulebook.unit_types)
    for unit in units:
        own = slug_of(unit.name).removeprefix(f"{army.prefix}-")
        unit.slug = unit.known.slug if unit.known else unused(slug_of(army.prefix, own), taken)
        taken.add(unit.slug)


def aliases_of(army: Army, unit: Unit) -> list[str]:
    """BSData's name first. A free unit's is that of the one that is paid for, so it has none."""
    if unit.is_free:
        return []
    ranks = [
        rank
        for rank in ORDINALS
        if rank in unit.name and "officer" in unit.usual.form.chosen[0].name.lower()
    ]
    in_brackets = re.fullmatch(r"(.+) \((Captain|Major|\w+ Lieutenant)\)", unit.name)
    names = [
        unit.bsdata_name,
        *(in_brackets.groups() if in_brackets else ()),
        *(ORDINALS[rank] for rank in ranks),
        *army.unit_aliases.get(unit.name, ()),
    ]
    return list(dict.fromkeys(names))


def _costs_the_same(known: UnitType, unit: Unit) -> bool:
    shared = [quality for quality in unit.base if quality in known.cost]
    return bool(shared) and all(
        price_of(unit.base[quality], known.min_men) == known.cost[quality] for quality in shared
    )
