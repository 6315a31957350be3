"""The ways that a player might equip one unit, each with its price and its worth."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import copysign
from typing import NamedTuple

from ..caching import edition_cache
from ..catalogue import Option, UnitType
from ..checks.units import option_faults
from ..collection import is_model
from ..edits.loadout import within_limits
from ..force import Unit
from ..offers import Offer, PlatoonRules
from ..resolve import ResolvedUnit
from ..rulebook import Rulebook
from ..vocabulary import QUALITIES
from . import weights

Options = Mapping[str, int]
PricedOptions = tuple[Options, int, float]
MAX_MEN_LEFT_OUT = 2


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


class Equipment(NamedTuple):
    """The part of the preferences that bears on a squad's build, in a form that can be cached."""

    options: tuple[tuple[str, int], ...] = ()
    men: int | None = None

    def count_of(self, unit_type: UnitType, option: Option) -> int | None:
        """How many of it are wanted, or None if that is left open."""
        return dict(self.options).get(option.slug) if unit_type.kind == "squad" else None


USUAL = Equipment()


@edition_cache(maxsize=256)
def builds(
    rulebook: Rulebook, rules: PlatoonRules, slug: str, equipment: Equipment = USUAL
) -> tuple[Build, ...]:
    offer = rules.offer(rulebook.unit_types[slug])
    found: list[Build] = []
    # Every quality's worth is counted from the same size.
    fewest = min(offer.at(quality).unit_type.min_men for quality in offer.unit_type.cost)
    for own, qualities in _by_quality(offer):
        sizes = range(fewest, own.unit_type.max_men + 1)
        every = _builds(rulebook, own, qualities, sizes, free_options(own), equipment)
        found += (build for build in every if build.men >= own.unit_type.min_men)
    return tuple(sorted(found, key=lambda build: build.men))


def free_options(offer: Offer) -> Options:
    """A free unit has all that costs nothing."""
    if not offer.free_rule:
        return {}
    free = {slug: option.max for slug, option in offer.options.items() if not option.cost}
    return within_limits(offer.options, free, offer.unit_type.min_men)


def _by_quality(offer: Offer) -> list[tuple[Offer, tuple[str, ...]]]:
    if offer.by_quality:
        return [(offer.at(quality), (quality,)) for quality in offer.qualities]
    return [(offer, offer.qualities)]


@edition_cache(maxsize=1024)
def cheapest_build(rulebook: Rulebook, rules: PlatoonRules, slug: str) -> Build:
    offer = rules.offer(rulebook.unit_types[slug])
    smallest = (
        build
        for own, qualities in _by_quality(offer)
        for build in _builds(rulebook, own, qualities, [own.unit_type.min_men], {}, USUAL)
    )
    return min(smallest, key=lambda build: build.price)


@edition_cache(maxsize=1024)
def smallest_builds(rulebook: Rulebook, rules: PlatoonRules, slug: str) -> tuple[Build, ...]:
    """With its fewest men and cheapest quality: every choice of miniatures, the plainest first."""
    offer = rules.offer(rulebook.unit_types[slug])
    quality = min(offer.qualities, key=offer.unit_type.cost.__getitem__)
    offer = offer.at(quality)
    unit_type, men = offer.unit_type, offer.unit_type.min_men
    found: list[Options] = [{}]
    for option in sorted(offer.options.values(), key=lambda option: bool(option.requires)):
        if changes_miniatures(unit_type, option):
            counts = range(1, min(option.max, men) + 1)
            more = ({**options, option.slug: count} for options in found for count in counts)
            found += [options for options in more if not option_faults(offer.options, options, men)]
    return tuple(
        Build(
            slug,
            quality,
            men,
            options,
            unit_type.cost[quality]
            + sum(offer.options[s].price(n, men) for s, n in options.items()),
            0,
            not rulebook.mounting_options.isdisjoint(options),
        )
        for options in sorted(found, key=lambda options: sum(options.values()))
    )


def larger_builds(rulebook: Rulebook, unit: ResolvedUnit, equipment: Equipment) -> list[Build]:
    """The unit with all that it has, and perhaps more men and options."""
    sizes = range(unit.men, unit.unit_type.max_men + 1)
    return list(_builds(rulebook, unit.offer, (unit.quality,), sizes, unit.unit.options, equipment))


def builds_of_same_miniatures(
    rulebook: Rulebook, unit: ResolvedUnit, equipment: Equipment, keep_all: bool
) -> list[Build]:
    """Other qualities and kit, and perhaps fewer men. With `keep_all`, only more kit."""
    offer, unit_type, had = unit.offer, unit.unit_type, unit.unit.options
    fixed = {slug for slug, o in offer.options.items() if changes_miniatures(unit_type, o)}
    if keep_all:
        qualities, sizes = [unit.quality], [unit.men]
    else:
        qualities = [unit.quality] if offer.by_quality else [*offer.qualities]
        had = {slug: n for slug, n in had.items() if slug in fixed}
        had |= {slug: n for slug, n in free_options(offer).items() if slug not in fixed}
        fewest = max(unit.men - MAX_MEN_LEFT_OUT, unit_type.min_men)
        sizes = [n for n in range(fewest, unit.men + 1) if not option_faults(offer.options, had, n)]
    return list(_builds(rulebook, offer, qualities, sizes, had, equipment, fixed))


def is_unequipped(unit: ResolvedUnit) -> bool:
    """A squad whose men and options are yet to be chosen."""
    chosen = unit.unit
    untouched = chosen.men is None and not chosen.options and chosen.price is None
    return untouched and unit.unit_type.kind == "squad"


def as_it_is(unit: ResolvedUnit) -> Build:
    options = unit.unit.options
    return Build(unit.unit.slug, unit.quality, unit.men, options, unit.points, 0, unit.motorised)


def changes_miniatures(unit_type: UnitType, option: Option) -> bool:
    return not is_model(unit_type) and bool(
        option.replaces or option.loader_weapon or option.mounts
    )


def _builds(
    rulebook: Rulebook,
    offer: Offer,
    qualities: Sequence[str],
    sizes: Sequence[int],
    had: Options,
    equipment: Equipment,
    fixed: Container[str] = (),
) -> Iterator[Build]:
    """No more is bought of the `fixed` options."""
    unit_type, usual = offer.unit_type, offer.starting_quality
    worths = _option_worths(rulebook, offer, equipment, fixed)
    manned = 0.0
    for men in sizes:
        if men > sizes[0]:
            worth = weights.of_man(unit_type, men, equipment.men)
            manned += worth * unit_type.extra_man.get(usual, 0)
        option_sets = list(_option_sets(offer.options, worths, men, had))
        for quality in qualities:
            bare = unit_type.price(quality, men)
            extra = bare - unit_type.price(usual, men)
            rate = weights.BETTER_QUALITY if extra > 0 else weights.WORSE_QUALITY
            worth = manned + extra * rate + (QUALITIES.index(quality) if offer.free_rule else 0)
            for options, price, more in option_sets:
                motorised = not rulebook.mounting_options.isdisjoint(options)
                yield Build(
                    unit_type.slug, quality, men, options, bare + price, worth + more, motorised
                )


def _option_worths(
    rulebook: Rulebook, offer: Offer, equipment: Equipment, fixed: Container[str]
) -> dict[tuple[str, int], float]:
    """By option and by how many the unit then has. It has none that is not to be bought."""
    worths = {}
    for slug, option in offer.options.items():
        wanted = equipment.count_of(offer.unit_type, option)
        for number in range(1, option.max + 1) if wanted != 0 and slug not in fixed else ():
            worth = weights.of_option(rulebook, offer.unit_type, option, number)
            if number <= (wanted or 0):
                # Worth is per point, so an option that saves points needs the opposite sign.
                worth = copysign(weights.WANTED_OPTION, option.cost)
            worths[slug, number] = worth
    return worths


def _option_sets(
    offered: Mapping[str, Option], worths: Mapping[tuple[str, int], float], men: int, had: Options
) -> Iterator[PricedOptions]:
    """Not every combination: the best few options, the best few with one other, and the most."""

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
    steps = sorted(worths, key=lambda step: (-abs(worths[step]), offered[step[0]].cost))
    upgrades = [step for step in steps if offered[step[0]].cost * worths[step] > 0]
    yield priced(had)
    yield from add_in_turn(had, [step for step in steps if offered[step[0]].cost < 0])
    yield from (best := list(add_in_turn(had, upgrades)))
    for start in (had, *(options for options, _, _ in best[:2])):
        for slug, number in upgrades:
            if number == 1:
                yield from add_in_turn(start, [(slug, 1)])
    if most := {slug: n for slug, n in worths if offered[slug].cost > 0 and slug not in had}:
        everything = {**had, **within_limits(offered, most, men)}
        if not option_faults(offered, everything, men):
            yield priced(everything)
