"""A build of the plain reading, as the Rivoli unit that a player would enter for it.

This one step uses the converter's record of which entries became which unit and option.
"""

from collections import Counter
from dataclasses import dataclass

from armies.converter.differences import counterpart
from armies.converter.forms import needs_one
from armies.converter.options import COMMAND_VEHICLE
from armies.engine.force import Unit

ELSEWHERE = " elsewhere"


@dataclass
class Translation:
    """`options` are by the slugs that they were read with. `stray` selections became nothing."""

    unit: Unit
    converted: object
    reading: object
    options: Counter
    selections: dict
    stray: list


def is_entry(selection, entry):
    return set(selection.node.ids) == entry.ids


def translate(conversion, rules, rulebook, selector, build):
    """None if its entry, or that choice within it, became no unit in any platoon."""
    if (found := _find_reading(conversion, selector, build)) is None:
        return None
    converted, reading = found
    # An option that is hidden here has the slug that it has elsewhere.
    choices = dict(reading.options.entries)
    for other in converted.base.values():
        choices |= {
            slug + ELSEWHERE: choice
            for slug, choice in other.options.entries.items()
            if slug in other.options.found and slug not in reading.options.found
        }
    selections, stray, men = {}, [], 0
    group = reading.kit.men[0] if reading.kit.men else None
    known = [*reading.kit.parts, *reading.ranks.always]
    for selection in build.walk():
        men += bool(group and group.id in selection.ids)
        slug = _option_of(selection, choices)
        is_part = any(is_entry(selection, entry) for entry in known)
        if slug and not (is_part and slug.endswith(ELSEWHERE)):
            selections.setdefault(slug, []).append(selection)
        elif not is_part:
            stray.append(selection)
    counts = Counter({s: len(own) - choices[s].included for s, own in selections.items()})
    offer = rules.offer(rulebook.unit_types[converted.slug]).at(reading.quality)
    options = Counter()
    for slug, count in (+counts).items():
        if own := _slug_in(offer, converted, reading, slug):
            options[own] += count
    men += reading.men[0] - reading.ranks.fewest
    # Rivoli's own figure stands where BSData gives a crew none, or another.
    size = men if group else None
    unit = Unit("u1", converted.slug, reading.quality, size, dict(options))
    return Translation(unit, converted, reading, +counts, selections, stray)


def is_one_whole_unit(conversion, build):
    """BSData often lets a quality or a variant go unchosen, or a wrapper hold several units."""
    views = [unit.base for (id, _), unit in conversion.units.items() if id in build.ids]
    forms = [reading.form for view in views for reading in view.values()]
    paths = {frozenset(each.id for each in form.chosen if not each.is_group) for form in forms}
    choices = frozenset().union(*paths)
    chosen = [each.node.ids[0] for each in build.walk() if each.node.ids[0] in choices]
    matching = [path for path in paths if path <= set(chosen)]
    if not matching:
        return not any(path > set(chosen) for path in paths)
    variants = [
        entry
        for form in forms
        if {each.id for each in form.chosen if not each.is_group} in matching
        for entry in form.contents
        if needs_one(entry, form.selected)
    ]
    return len(chosen) == len(matching[0]) and all(build.within[each.id] for each in variants)


def _find_reading(conversion, selector, build):
    ids = build.within + Counter(build.ids)
    here = [
        (conversion.units[key], view)
        for listing in conversion.selectors.platoons[selector].listings
        if is_entry(build, listing.entry)
        for key, view in listing.units.items()
        if key in conversion.units
    ]
    anywhere = [(unit, unit.base) for (id, _), unit in conversion.units.items() if id in ids]
    for unit, view in here + anywhere:
        for reading in view.values():
            chosen = [entry for entry in reading.form.chosen if not entry.is_group]
            if reading.quality and all(entry.id in ids for entry in chosen):
                return unit, reading
    return None


def _option_of(selection, choices):
    return next((slug for slug, each in choices.items() if is_entry(selection, each.entry)), None)


def _slug_in(offer, converted, reading, slug):
    """A selector may grant the option under another slug. Empty if it was dropped."""
    if slug == COMMAND_VEHICLE:
        return slug
    option = reading.options.found.get(slug)
    if slug.endswith(ELSEWHERE):
        slug = slug.removesuffix(ELSEWHERE)
        found = (each.options.found.get(slug) for each in converted.base.values())
        option = next(filter(None, found))
    if option is None:
        return ""
    granted = (own for own in offer.grants if offer.options[own].name == option.name)
    own = counterpart(option, converted.known) if converted.known else slug
    return next(granted, own or slug)
