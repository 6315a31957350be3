"""How a unit in one theatre differs from its entry, as the rules that say so."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..engine.catalogue import Option, UnitType
from ..engine.vocabulary import QUALITIES
from .platoons import View
from .units import Unit, merged_options, option_entry, price_of

# The keys of a rule, without its text and units. A grant has its option's whole entry.
Effect = dict[str, Any]


def differences(unit: Unit, view: View) -> Iterator[Effect]:
    """A unit that Rivoli has keeps its own figures, unless they are the supplement's."""
    known, qualities = unit.known, [quality for quality in QUALITIES if quality in view]
    priced = known.cost if known else unit.entry["cost"]
    if priced.keys() - qualities:
        yield {"kind": "quality", "qualities": qualities}
    if prices := _prices(unit, view):
        yield {"kind": "price", **prices}
    yield from _options(unit, view)
    own = known.special_rules if known else unit.entry.get("special_rules", ())
    for slug in dict.fromkeys(slug for quality in qualities for slug in view[quality].rules):
        having = [quality for quality in qualities if slug in view[quality].rules]
        is_everywhere = all(slug in reading.rules for reading in unit.base.values())
        if slug not in own and not is_everywhere:
            limit = {} if having == qualities else {"qualities": having}
            yield {"kind": "special", "special_rule": slug, **limit}


def unexpressed(unit: Unit, view: View) -> Iterator[str]:
    for quality, reading in view.items():
        base = unit.base[quality]
        if reading.men != base.men:
            yield "that some theatres change its size"
        if set(reading.weapons) != set(base.weapons):
            yield "that some theatres change its weapons"
        if set(base.rules) - set(reading.rules):
            yield "that some theatres take a rule from it"


def _prices(unit: Unit, view: View) -> dict[str, dict[str, int]]:
    known, prices = unit.known, dict[str, dict[str, int]]()
    men = known.min_men if known else unit.usual.men[0]
    for quality in (quality for quality in QUALITIES if quality in view):
        own, base = view[quality], unit.base[quality]
        usual = price_of(base, men), base.extra_man
        if known and (known.source == "supplement" or quality not in known.cost):
            usual = known.cost.get(quality, -1), known.extra_man.get(quality, 0)
        if (price_of(own, men), own.extra_man) != usual:
            prices.setdefault("cost", {})[quality] = price_of(own, men)
            if own.extra_man:
                prices.setdefault("extra_man", {})[quality] = own.extra_man
    return prices


def _options(unit: Unit, view: View) -> Iterator[Effect]:
    here = merged_options(view)
    usual = merged_options({quality: unit.base[quality] for quality in view})
    everywhere, known = merged_options(unit.base), unit.known
    own = {slug: slug for slug in everywhere}
    if known:
        options = (everywhere | here).values()
        own = {o.slug: slug for o in options if (slug := _counterpart(o, known))}
    is_supplements = bool(known and known.source == "supplement")
    kept = set()
    for slug, option in here.items():
        same = slug in own and usual.get(slug, option) == option
        if same and known and is_supplements:
            theirs = known.options[own[slug]]
            same = (theirs.cost, theirs.max, ()) == (option.cost, option.max, option.by_quality)
        if same:
            kept.add(own[slug])
    barred = [*(known.options if known and is_supplements else own.values())]
    if barred := [slug for slug in dict.fromkeys(barred) if slug not in kept]:
        yield {"kind": "bar-option", "options": barred}
    groups = {o.group: known.options[own[s]].group for s, o in here.items() if known and s in own}
    for slug, option in here.items():
        if own.get(slug) not in kept and (not option.requires or own.get(option.requires) in kept):
            group = (option.group and groups.get(option.group)) or option.group
            option = replace(option, group=group, requires=own.get(option.requires, ""))
            yield {"kind": "grant", "option": (slug, option_entry(option))}


def _counterpart(option: Option, known: UnitType) -> str:
    """The unit's own option that does the same."""

    def effect(each: Option) -> tuple[object, ...]:
        place = [word for word in ("nco", "rear", "loader") if word in each.slug]
        return (each.weapon, *place) if each.weapon else (each.adds_rule, each.removes_rule)

    alike = [
        own for own in known.options.values() if any(effect(own)) and effect(own) == effect(option)
    ]
    alike.sort(key=lambda own: own.cost != option.cost)
    return alike[0].slug if alike else option.slug * (option.slug in known.options)
