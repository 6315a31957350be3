"""What each side may take, read from the terms that the engine judges it by."""

from collections.abc import Iterator

from django.contrib.humanize.templatetags.humanize import apnumber

from armies.engine import words
from armies.engine.evaluate import evaluate
from armies.engine.force import Force
from armies.engine.grammar import in_sentence
from armies.engine.rulebook import Rulebook
from armies.engine.rules import Given, PlatoonTerms, Terms
from armies.engine.translation import gettext as _, ngettext
from armies.engine.vocabulary import Topic

from .brief import GivenBrief, PlatoonBrief, SideBrief

ON_EVERY_FORCE = (Topic.TOWING, Topic.TRANSPORTS, Topic.MOUNTING)


def side_brief(rulebook: Rulebook, terms: Terms, other: Terms) -> SideBrief:
    shared = shared_conditions(terms, other)
    own = [rule.text for rule in terms.rules if rule.text not in shared]
    return SideBrief(
        side=terms.side,
        name=rulebook.side(terms.side).name,
        role=_("Attacks") if terms.bonus else _("Defends") if other.bonus else _("Equal points"),
        bonus=terms.bonus,
        points=terms.default_points,
        allowance=evaluate(rulebook, _empty_force(terms)).allowance,
        platoons=tuple(_platoon(rulebook, platoon) for platoon in terms.platoons.values()),
        conditions=(*own, *_emplacements(rulebook, terms)),
        given=tuple(map(_given, terms.given)),
    )


def shared_conditions(terms: Terms, other: Terms) -> tuple[str, ...]:
    theirs = {rule.text for rule in other.rules}
    return tuple(rule.text for rule in terms.rules if rule.text in theirs)


def own_rulings(terms: Terms) -> Iterator[str]:
    yield from (*terms.rulings, *terms.emplacement_rulings)
    yield from (slug for rule in terms.rules for slug in rule.rulings)
    yield from (slug for given in terms.given for slug in given.rulings)
    for platoon in terms.platoons.values():
        yield from platoon.rulings
        yield from (slug for slot in platoon.slots for slug in slot.rulings)
        yield from (slug for rule in platoon.rules for slug in rule.rulings)


def unit_rulings(rulebook: Rulebook, terms: Terms) -> Iterator[str]:
    """On its selectors as the scenario leaves them, their units, and the engine's own checks."""
    yield from (slug for slug, ruling in rulebook.rulings.items() if ruling.topic in ON_EVERY_FORCE)
    for selector in terms.platoons:
        rules = rulebook.platoon_rules(_empty_force(terms), selector)
        yield from rules.selector.rulings
        yield from (slug for rule in rules.rules for slug in rule.rulings)
        for slot in rules.slots.values():
            yield from slot.rulings
            for unit_type in (rulebook.unit_types[slug] for slug in slot.units):
                if rules.offer(unit_type).available:
                    yield unit_type.ruling
                    yield from (line.ruling for line in unit_type.attrition.values())


def _empty_force(terms: Terms) -> Force:
    return Force(terms.side, terms.default_points, scenario=terms.scenario)


def _platoon(rulebook: Rulebook, platoon: PlatoonTerms) -> PlatoonBrief:
    name = str(rulebook.selectors[platoon.selector].noun)
    changes = (*_slot_changes(rulebook, platoon), *(rule.text for rule in platoon.rules))
    return PlatoonBrief(platoon.selector, name, words.limit(platoon.min, platoon.max), changes)


def _slot_changes(rulebook: Rulebook, platoon: PlatoonTerms) -> Iterator[str]:
    usual = {slot.slug: slot for slot in rulebook.selectors[platoon.selector].slots}
    for slot in platoon.slots:
        limit, base = words.limit(slot.min, slot.max), usual.get(slot.slug)
        if base is None:
            yield _("{slot}: {limit}, in a slot of its own.", slot=slot.name, limit=limit)
            continue
        if (base.min, base.max) != (slot.min, slot.max):
            was = words.limit(base.min, base.max)
            yield _("{slot}: {limit}, instead of {usual}.", slot=base.name, limit=limit, usual=was)
        added = [rulebook.unit_types[slug].name for slug in slot.units if slug not in base.units]
        if added:
            names = words.listed_lazy(added)
            yield _("{slot}: the choice includes the {units}.", slot=base.name, units=names)


def _emplacements(rulebook: Rulebook, terms: Terms) -> Iterator[str]:
    names = []
    for slug, limit in terms.emplacements.items():
        name = in_sentence(rulebook.emplacements[slug].name)
        names.append(_("{name} (at most {limit})", name=name, limit=limit) if limit else name)
    if names:
        yield _("Emplacements on offer: {names}.", names=words.listed(names))
    if terms.min_emplacements == 1:
        # Spelt out here, as some languages make "one" agree with its noun.
        yield _("At least one emplacement must be bought.")
    elif terms.min_emplacements:
        yield ngettext(
            "At least {number} emplacement must be bought.",
            "At least {number} emplacements must be bought.",
            terms.min_emplacements,
            number=apnumber(terms.min_emplacements),
        )


def _given(given: Given) -> GivenBrief:
    name = given.name if given.count == 1 else f"{given.count} × {given.name}"
    if given.men:
        name = ngettext("{name}, {count} man", "{name}, {count} men", given.men, name=name)
    return GivenBrief(name, given.note)
