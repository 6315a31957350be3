"""Narrows an army book's hundreds of units to the few that one list would be made of."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from ..caching import edition_cache
from ..force import Force
from ..offers import Offer, PlatoonRules
from ..rulebook import Rulebook
from ..rules import Selector, Slot, units_of
from ..selector_groups import is_generic, is_theatre
from ..vocabulary import TOWS, TRANSPORTS, RuleKind
from . import weights
from .army import free_units
from .plan import Plan
from .wishes import Wishes


@dataclass(frozen=True)
class Book:
    """An army's theatres with their units, and how common each unit is in them, from 0 to 1.

    The `usual` units are the first of its generic platoons' slots.
    """

    theatres: Mapping[str, frozenset[str]]
    commonness: Mapping[str, float]
    usual: frozenset[str]


def with_shortlist(plan: Plan, start: Force) -> Wishes:
    """The plan's wishes, which stay as they are for a force with no army book's platoon."""
    rulebook, wishes = plan.rulebook, plan.wishes
    slugs = dict.fromkeys([*(p.selector for p in start.platoons), *plan.more_selectors])
    platoons = [rulebook.platoon_rules(start, slug) for slug in slugs]
    if not (of_books := [rules for rules in platoons if rules.selector.army]):
        return wishes
    had = [unit.slug for unit in start.units]
    shortlist = _Shortlist(plan, had, _owned(wishes))
    for rules in of_books:
        shortlist.add(rules, _theatre(plan, rules, shortlist.theatres, {*had, *shortlist.owned}))
    others = (rules.selector.units for rules in platoons if not rules.selector.army)
    free = free_units(rulebook, of_books)
    kept = shortlist.drawn.union(shortlist.owned, *others, *free)
    dropped = units_of(rules.selector for rules in of_books) - kept
    preferences = replace(
        wishes.preferences,
        first=(*wishes.preferences.first, *free),
        # They have had their say in the draw.
        prefer=wishes.preferences.prefer - shortlist.drawn - dropped,
        options={**shortlist.options, **wishes.preferences.options},
    )
    return replace(
        wishes,
        preferences=preferences,
        main=frozenset(shortlist.main),
        passed_over=dropped - shortlist.unusual,
        unusual=dropped & shortlist.unusual,
    )


class _Shortlist:
    """A slot's `main` unit is the first that the player has in it, or else the first drawn."""

    def __init__(self, plan: Plan, had: list[str], owned: frozenset[str]) -> None:
        self.plan, self.had, self.owned = plan, had, owned
        self.theatres = [p.selector for p in plan.resolved.force.platoons]
        self.drawn, self.main, self.unusual = set(had), set[str](), set[str]()
        self.options: dict[str, int] = {}

    def add(self, rules: PlatoonRules, theatre: Selector) -> None:
        self.theatres.append(theatre.slug)
        rulebook, anti_tank = self.plan.rulebook, dict[str, float]()
        for slot in rules.slots.values():
            odds = dict(self._odds(rules, slot, theatre))
            anti_tank |= {s: odds[s] for s in odds if self._is_anti_tank(s)}
            if slot.slug in (TRANSPORTS, TOWS):
                self.drawn.update(odds)
                continue
            own = [slug for slug, _ in Counter(self.had).most_common() if slug in slot.units]
            chosen = own or sorted(self.drawn & odds.keys(), key=lambda s: (s not in self.main, s))
            while len(chosen) < weights.SHORTLIST and odds.keys() - chosen:
                chosen.append(self._draw({s: odds[s] for s in odds if s not in chosen}))
            self.drawn.update(chosen)
            self.main.update(chosen[:1])
            # Cavalry who are the body of a platoon have their horses.
            for option in rulebook.unit_types[chosen[0]].options.values() if chosen else ():
                if option.mounts and not own:
                    self.options[option.slug] = 1
        if anti_tank and not any(map(self._is_anti_tank, self.drawn)):
            self.drawn.add(self._draw(anti_tank))
        for slug in _odd_swaps(rulebook, rules.selector):
            if self.plan.random.random() > weights.ODD_SWAPS:
                self.options.setdefault(slug, 0)

    def _draw(self, odds: Mapping[str, float]) -> str:
        return self.plan.random.choices(list(odds), list(odds.values()))[0]

    def _is_anti_tank(self, slug: str) -> bool:
        known = self.plan.rulebook.unit_types.get(slug)
        return known is not None and weights.is_anti_tank(self.plan.rulebook, known)

    def _odds(
        self, rules: PlatoonRules, slot: Slot, theatre: Selector
    ) -> Iterator[tuple[str, float]]:
        plan, prefer = self.plan, self.plan.wishes.preferences.prefer
        rulebook, allowance = plan.rulebook, plan.resolved.allowance
        offers = [rules.offer(rulebook.unit_types[slug]) for slug in slot.units]
        offers = [o for o in offers if o.available and _slug(o) not in plan.wishes.unwanted]
        self.unusual.update(_slug(o) for o in offers if weights.is_unusual(rulebook, o))
        offers = [o for o in offers if _slug(o) not in self.unusual - prefer and not o.free_rule]
        offers = [o for o in offers if _slug(o) in theatre.units] or (offers if slot.min else [])
        offers = [o for o in offers if not o.unit_type.is_doubtful] or offers
        most = weights.ONE_SLOT * allowance / max(slot.min, 1)
        offers = [o for o in offers if o.starting_price <= most] or offers
        firsts = {each.units[0] for each in theatre.slots if each.min and each.units}
        core = frozenset().union(*(each.core for each in theatre.slots))
        book = _book(rulebook, theatre.army)
        for offer in offers:
            slug, unit_type = _slug(offer), offer.unit_type
            odds = weights.odds(unit_type, offer.starting_price, allowance, plan.style)
            if unit_type.kind == "squad":
                odds *= weights.of_line_squad(
                    offer, slug in book.usual, slug in firsts, slug in core
                )
                odds *= weights.SPECIALISTS if weights.are_specialists(rulebook, offer) else 1
            else:
                odds *= book.commonness.get(slug, 0) + weights.RARE
                odds *= weights.WITH_ANTI_TANK if self._is_anti_tank(slug) else 1
            odds *= weights.TANK if unit_type.kind == "tank" else 1
            odds *= weights.WELL_KNOWN if slug in rulebook.campaign_units else 1
            yield slug, odds * (weights.PREFERRED if slug in prefer else 1)


def _theatre(plan: Plan, rules: PlatoonRules, used: list[str], had: set[str]) -> Selector:
    """A generic platoon keeps to one theatre's units, so that early and late war don't mix.

    It is one that the force has `used` already, or else one with the most of what it `had`.
    """
    selector, selectors = rules.selector, plan.rulebook.selectors
    theatres, own = _book(plan.rulebook, selector.army).theatres, selector.units
    if selector.slug in theatres or not theatres:
        return selector
    if same := next((slug for slug in used if slug in theatres), None):
        return selectors[same]
    needed = [*_needed(plan.rulebook, rules)]
    theatres = {
        slug: units for slug, units in theatres.items() if all(map(units.intersection, needed))
    } or theatres
    most = max(len(units & had) for units in theatres.values())
    fitting = [slug for slug, units in theatres.items() if len(units & had) == most]
    odds = [len(theatres[slug] & own) ** weights.LARGE_THEATRES + 1 for slug in fitting]
    return selectors[plan.random.choices(fitting, odds)[0]]


def _needed(rulebook: Rulebook, rules: PlatoonRules) -> Iterator[Iterable[str]]:
    """A theatre must have one of each: the compulsory units, and any ride that a squad needs."""
    yield from (slot.units for slot in rules.slots.values() if slot.min)
    if rules.of_kind(RuleKind.MOUNT) and (slot := rules.slots.get(TRANSPORTS)):
        yield [slug for slug in slot.units if rulebook.unit_types[slug].seats >= weights.FULL_SQUAD]


@edition_cache(maxsize=16)
def _book(rulebook: Rulebook, army: str) -> Book:
    own = [selector for selector in rulebook.selectors.values() if selector.army == army]
    theatres = {selector.slug: selector.units for selector in own if is_theatre(selector)}
    counts = Counter(slug for each in theatres.values() for slug in each)
    commonness = {slug: count / len(theatres) for slug, count in counts.items()}
    generic = filter(is_generic, own)
    usual = frozenset(slug for each in generic for slot in each.slots for slug in slot.units[:1])
    return Book(theatres, commonness, usual)


def _odd_swaps(rulebook: Rulebook, selector: Selector) -> list[str]:
    """Options that in every squad only change one private's small arm, such as a loader's."""
    squads = (u for slug in selector.units if (u := rulebook.unit_types[slug]).kind == "squad")
    options = [option for squad in squads for option in squad.options.values()]
    usual = {option.slug for option in options if not weights.is_odd_swap(option)}
    return sorted({option.slug for option in options} - usual)


def _owned(wishes: Wishes) -> frozenset[str]:
    owned = wishes.collection
    return frozenset([*owned.counts, *owned.counts_as] if owned else ())


def _slug(offer: Offer) -> str:
    return offer.unit_type.slug
