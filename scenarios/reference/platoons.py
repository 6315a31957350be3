"""Where a unit can be fielded, and how the army books' platoons differ over it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from armies.engine import words
from armies.engine.catalogue import UnitType
from armies.engine.labels import QUALITY_WORDS
from armies.engine.offers import Offer, PlatoonRules
from armies.engine.rulebook import Rulebook
from armies.engine.rules import Selector, Terms
from armies.engine.translation import gettext as _
from armies.engine.vocabulary import DEFAULT_SETTING
from armies.roster.loadout import rules_for

from .index import weapons_of


@dataclass(frozen=True, slots=True)
class Listing:
    terms: Terms
    selector: Selector
    offer: Offer


def platoon_rules(rulebook: Rulebook, selector: Selector, terms: Terms) -> PlatoonRules:
    """Not the rulebook's own, which keep every offer that is asked of them."""
    return PlatoonRules(selector, terms, terms.setting or DEFAULT_SETTING, rulebook.general_rules)


def listings(rulebook: Rulebook, unit_type: UnitType) -> Iterator[Listing]:
    """Wherever it is listed; in a scenario, only if nothing there bars it."""
    for terms in rulebook.terms.values():
        for slug, own in terms.platoons.items():
            selector = rulebook.selectors[slug]
            if any(unit_type.slug in slot.units for slot in (*selector.slots, *own.slots)):
                offer = platoon_rules(rulebook, selector, terms).offer(unit_type)
                if offer.available or not terms.scenario:
                    yield Listing(terms, selector, offer)


def differences(
    rulebook: Rulebook, unit_type: UnitType, listed: Collection[Listing]
) -> list[tuple[str, str]]:
    """Each once, with the army books' platoons in which it holds."""
    found: dict[str, list[Selector]] = {}
    for each in listed:
        if each.selector.army and not each.terms.scenario:
            for sentence in _differences(rulebook, unit_type, each.offer):
                found.setdefault(sentence, []).append(each.selector)
    return [(sentence, where(selectors, listed)) for sentence, selectors in found.items()]


def where(selectors: Collection[Selector], listed: Collection[Listing]) -> str:
    """These of the platoons that list a unit: by name, or by the rest if that is shorter."""
    books = {each.selector.slug: each.selector for each in listed if each.selector.army}
    named = {selector.slug: selector for selector in selectors}
    rest = [_the(selector) for slug, selector in books.items() if slug not in named]
    if len(books) - len(rest) <= len(rest) + 1:
        return words.listed(map(_the, named.values()), "or")
    most = _("any army-book platoon that has it")
    if rest:
        most = _("any army-book platoon that has it, but {others}", others=words.listed(rest))
    return words.listed([*(_the(each) for each in named.values() if not each.army), most], "or")


def only(qualities: Collection[str]) -> str:
    return _("Only {qualities}.", qualities=_qualities(qualities))


def _the(selector: Selector) -> str:
    return _("the {platoon}", platoon=selector.noun)


def _differences(rulebook: Rulebook, usual: UnitType, offer: Offer) -> Iterator[str]:
    if rule := offer.barred_by or offer.free_rule:
        yield rule.text
    if len(offer.qualities) < len(usual.cost) and offer.qualities:
        yield only(offer.qualities)
    if offer.price_rule:
        for quality in offer.qualities:
            cost, extra = offer.unit_type.cost[quality], offer.unit_type.extra_man.get(quality, 0)
            values = {"quality": QUALITY_WORDS[quality], "cost": cost, "extra": extra}
            if extra != usual.extra_man.get(quality, 0):
                yield _("As {quality} it costs {cost}, and {extra} for an extra man.", **values)
            elif cost != usual.cost.get(quality):
                yield _("As {quality} it costs {cost}.", **values)
    if barred := [each.name for slug, each in usual.options.items() if slug not in offer.options]:
        yield _("Without the usual option of {options}.", options=words.listed_lazy(barred, "or"))
    for rule in offer.special:
        if not rules_for(rulebook, [rule.special_rule], weapons_of(usual)):
            continue
        name = rulebook.special_rule_name(rule.special_rule)
        if not rule.qualities:
            yield _("It has {rule}.", rule=name)
        elif qualities := [quality for quality in rule.qualities if quality in offer.qualities]:
            yield _("It has {rule} if {qualities}.", rule=name, qualities=_qualities(qualities))


def _qualities(slugs: Collection[str]) -> str:
    return words.listed((str(QUALITY_WORDS[slug]) for slug in slugs), "or")
