"""Which units a draft could take next, and in what order to try them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from ...collection import needs
from ...collection.items import ANY, figure
from ...force import Unit
from ...offers import Offer
from ...resolve import ResolvedPlatoon, ResolvedUnit
from .. import weights
from ..builds import Build, smallest_builds
from .draft import Draft


def ranked(draft: Draft, platoon: ResolvedPlatoon, slugs: Iterable[str]) -> list[Offer]:
    """The favourite is drawn by the odds that the menus use."""
    plan, unit_types = draft.plan, draft.plan.rulebook.unit_types
    offers = [
        platoon.rules.offer(unit_types[s]) for s in slugs if s not in draft.plan.wishes.unwanted
    ]

    def rank(offer: Offer) -> tuple[float, ...]:
        unit_type = offer.unit_type
        if plan.fill_all:
            return (-dearest_price(draft, platoon, offer),)
        odds = plan.odds(unit_type.slug, offer.starting_price)
        return (
            not (plan.needs_anti_tank and weights.is_anti_tank(plan.rulebook, unit_type)),
            unit_type.slug not in draft.plan.wishes.preferences.prefer,
            plan.random.expovariate(odds),
        )

    return sorted((offer for offer in offers if offer.available), key=rank)


def dearest_price(draft: Draft, platoon: ResolvedPlatoon, offer: Offer) -> float:
    """Roughly what it could cost. Its own transport spares seats, so that counts for more."""
    unit_type, rulebook = offer.unit_type, draft.plan.rulebook
    men, owned = unit_type.max_men, draft.usage
    price: float = max(unit_type.price(quality, men) for quality in offer.qualities)
    plain = needs(rulebook, platoon.rules, unit_type.slug, men, {})
    for slug, option in offer.options.items():
        items = needs(rulebook, platoon.rules, unit_type.slug, men, {slug: 1}).keys() - plain
        each = unit_type.min_men if option.per_man else 1
        number = min([option.max, *(owned.left(item) // each for item in items)])
        price += max(option.price(number, men), 0)
        price += unit_type.price(offer.starting_quality, men) * (option.mounts and number)
    return price


def smallest(
    draft: Draft,
    platoon: ResolvedPlatoon,
    offers: list[Offer],
    unit: Unit,
    instead_of: ResolvedUnit | None = None,
) -> Iterator[Unit]:
    """Each unit at its smallest, armed as plainly as the miniatures to hand allow."""
    rulebook, usage = draft.plan.rulebook, draft.usage.without(platoon, instead_of)
    may_borrow = draft.usage.borrowed - usage.borrowed
    left = cache(usage.left)

    def is_to_hand(build: Build) -> bool:
        items = needs(rulebook, platoon.rules, build.slug, build.men, build.options)
        return sum([max(n - left(item), 0) for item, n in items.items()]) <= may_borrow

    for offer in offers:
        slug, army = offer.unit_type.slug, offer.unit_type.army
        # Where there are too few figures, there is no need to try every choice of weapons.
        figures = may_borrow + left(figure(platoon.rules.selector.army or army, ANY))
        if offer.unit_type.kind == "squad" and offer.unit_type.min_men > figures:
            continue
        every = smallest_builds(rulebook, platoon.rules, slug)
        for motorised in (True, False):
            fitting = (b for b in every if b.motorised == motorised and is_to_hand(b))
            if build := next(fitting, None):
                yield replace(build.of(unit), quality=offer.starting_quality)
