"""The ways that a player might equip one unit, each with its price and its worth."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from ..checks.units import option_faults
from ..edits.loadout import within_limits
from ..force import Unit
from ..offers import Offer, PlatoonRules
from ..resolve import ResolvedUnit
from ..rulebook import Rulebook
from . import weights

Options = Mapping[str, int]
PricedOptions = tuple[Options, int, float]


@dataclass(frozen=True, slots=True)
class Build:
    """`worth` is measured from the unit as it arrives: the fewest men, and no options."""

    slug: str
    quality: str
    men: int
    options: Options
    price: int
    worth: float
    motorised: bool

    def of(self, unit: Unit) -> Unit:
        men = self.men or None
        return replace(unit, slug=self.slug, quality=self.quality, men=men, options=self.options)


@lru_cache(maxsize=1024)
def builds(rulebook: Rulebook, rules: PlatoonRules, slug: str) -> tuple[Build, ...]:
    offer = rules.offer(rulebook.unit_types[slug])
    return tuple(_builds(rulebook, offer, offer.qualities, offer.unit_type.min_men, {}))


@lru_cache(maxsize=1024)
def cheapest_build(rulebook: Rulebook, rules: PlatoonRules, slug: str) -> Build:
    return min(builds(rulebook, rules, slug), key=lambda build: build.price)


def larger_builds(rulebook: Rulebook, unit: ResolvedUnit) -> list[Build]:
    """The unit with all that it has, and perhaps more men and options."""
    return list(_builds(rulebook, unit.offer, (unit.quality,), unit.men, unit.unit.options))


def as_it_is(unit: ResolvedUnit) -> Build:
    options = unit.unit.options
    return Build(unit.unit.slug, unit.quality, unit.men, options, unit.points, 0, unit.motorised)


def _builds(
    rulebook: Rulebook, offer: Offer, qualities: Sequence[str], fewest: int, had: Options
) -> Iterator[Build]:
    unit_type, usual = offer.unit_type, offer.starting_quality
    manned = 0.0
    for men in range(fewest, unit_type.max_men + 1):
        if men > fewest:
            manned += weights.of_man(unit_type, men) * unit_type.extra_man.get(usual, 0)
        option_sets = list(_option_sets(rulebook, offer, men, had))
        for quality in qualities:
            bare = unit_type.price(quality, men)
            extra = bare - unit_type.price(usual, men)
            rate = weights.BETTER_QUALITY if extra > 0 else weights.WORSE_QUALITY
            worth = manned + extra * rate
            for options, price, more in option_sets:
                motorised = not rulebook.mounting_options.isdisjoint(options)
                yield Build(
                    unit_type.slug, quality, men, options, bare + price, worth + more, motorised
                )


def _option_sets(
    rulebook: Rulebook, offer: Offer, men: int, had: Options
) -> Iterator[PricedOptions]:
    """Not every combination: the best few options, the best few with one other, and the most."""
    offered = offer.options
    worths = {
        (slug, number): weights.of_option(rulebook, offer.unit_type, option, number)
        for slug, option in offered.items()
        for number in range(1, option.max + 1)
    }

    def priced(options: Options) -> PricedOptions:
        price, worth = 0, 0.0
        for slug in (slug for slug in options if slug in offered):
            each = offered[slug].price(1, men)
            price += each * options[slug]
            worth += each * sum(worths.get((slug, n + 1), 0) for n in range(options[slug]))
        return options, price, worth

    def add_in_turn(start: Options, steps: list[tuple[str, int]]) -> Iterator[PricedOptions]:
        for slug, number in steps:
            more = {**start, slug: number}
            if number == start.get(slug, 0) + 1 and not option_faults(offered, more, men):
                yield priced(start := more)

    # Of two options that are as good, the cheaper is first.
    steps = sorted(worths, key=lambda step: (-worths[step], offered[step[0]].cost))
    upgrades = [step for step in steps if offered[step[0]].cost > 0]
    yield priced(had)
    yield from add_in_turn(had, [step for step in steps if offered[step[0]].cost < 0])
    yield from (best := list(add_in_turn(had, upgrades)))
    for start in (had, *(options for options, _, _ in best[:2])):
        for slug, number in upgrades:
            if number == 1:
                yield from add_in_turn(start, [(slug, 1)])
    if not had:
        everything = {slug: option.max for slug, option in offered.items() if option.cost > 0}
        yield priced(within_limits(offered, everything, men))
