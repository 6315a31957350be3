"""Completing a force: finds the cheapest legal one, then tries several ways to spend the rest."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from .. import words
from ..collection import Collection, usage_of
from ..document import limits
from ..evaluate import evaluate
from ..force import Force, Platoon, with_changed
from ..resolve import ResolvedForce, resolve_force
from ..rulebook import Rulebook
from ..translation import Text, Translated, gettext_lazy as _, ngettext_lazy
from ..transport.mounting import fill_empty_vehicles, without_wrong_rides
from ..verdict import Verdict
from ..vocabulary import Code
from . import minimum
from .army import with_army_rules, with_earners
from .attempts import from_catalogue
from .notes import notes_on
from .owned.attempts import CollectionAttempts
from .owned.borrowing import BorrowingSearch
from .plan import Plan
from .selectors import choose_selectors, enemy_has_tanks, with_platoons
from .spending import MAX_UNSPENT
from .wishes import Wishes

MAX_REASONS = 20


class NoLegalForceError(ValueError):
    """`reasons` are sentences for the player. `cheapest` is set if only the points are short."""

    def __init__(self, *reasons: Text, cheapest: int | None = None) -> None:
        self.reasons, self.cheapest = tuple(map(str, reasons)), cheapest
        super().__init__(" ".join(self.reasons))


@dataclass(frozen=True)
class Completed:
    force: Force
    verdict: Verdict
    notes: Translated[tuple[str, ...]] = Translated()
    # By item of the collection.
    to_borrow: Mapping[str, int] = field(default_factory=dict)


def complete(
    rulebook: Rulebook,
    force: Force,
    seed: int,
    style: str = "balanced",
    selectors: Sequence[str] = (),
    collection: Collection | None = None,
    exclude: Iterable[str] = (),
    locked: Iterable[str] = (),
) -> Completed:
    """With `selectors`, the force gets those platoons, and no others but the compulsory.

    With a `collection` it borrows the least. It gets no unit whose slug is in `exclude`, and a
    unit whose id is in `locked` gets no more men or options.
    """
    given = resolve_force(rulebook, force)
    wishes = Wishes.of(given.terms, style, collection, exclude, locked)
    plan, starts, least = prepared(given, wishes, Random(f"{seed} {style}"), selectors)
    if collection:
        best = _best(CollectionAttempts(plan, collection, starts, least))
    else:
        best = _best(from_catalogue(plan, starts, least))
    riding = {id for id, unit in plan.resolved.units.items() if unit.vehicle}
    best = evaluate(rulebook, fill_empty_vehicles(best.resolved, riding))
    best = with_army_rules(best, wishes, plan.random)
    to_borrow = dict(usage_of(collection, best.resolved).to_borrow) if collection else {}
    notes = notes_on(given, best, to_borrow if collection else None)
    return Completed(best.resolved.force, best, tuple(notes), to_borrow)


def prepared(
    given: ResolvedForce, wishes: Wishes, random: Random, selectors: Sequence[str] = ()
) -> tuple[Plan, list[Force], Verdict]:
    """The plan, the forces to start from, best first, and the cheapest legal one."""
    rulebook, force = given.rulebook, _with_free_units_earned(given, wishes.excluded)
    start = without_wrong_rides(resolve_force(rulebook, with_platoons(rulebook, force, selectors)))
    start = minimum.within_mounting_limit(rulebook, start)
    own = resolve_force(rulebook, with_changed(force, *start.units))
    more_selectors = [] if selectors else choose_selectors(rulebook, start, wishes.style, random)
    starts = [start]
    if more_selectors and not start.platoons:
        starts = [replace(start, platoons=(Platoon(s),)) for s in dict.fromkeys(more_selectors)]
        more_selectors.pop(0)
    plan = Plan(own, wishes, random, enemy_has_tanks(own), bool(own.platoons), more_selectors)
    return plan, starts, _cheapest(own, starts, wishes.excluded)


def _with_free_units_earned(given: ResolvedForce, excluded: frozenset[str]) -> Force:
    """One that is allowed as a house rule is no problem, and needs nothing."""
    if any(unit.offer.free_rule for unit in given.units.values()):
        for problem in evaluate(given.rulebook, given.force).problems:
            if problem.code == Code.UNIT_NOT_ALLOWED and problem.units:
                force = with_earners(given, given.units[problem.units[0]], excluded)
                given = resolve_force(given.rulebook, force)
    return given.force


def _best(attempts: Iterable[Verdict]) -> Verdict:
    """The first that spends the allowance, or else the dearest."""
    tried = []
    for verdict in attempts:
        if verdict.points_left <= MAX_UNSPENT:
            return verdict
        tried.append(verdict)
    return max(tried, key=lambda verdict: verdict.points)


def _cheapest(own: ResolvedForce, starts: list[Force], excluded: frozenset[str]) -> Verdict:
    """The cheapest legal force that keeps the player's choices. Raises if there is none."""
    if len(starts[0].platoons) > limits.PLATOONS:
        too_large = _("A legal force would pass the limit of {limit} platoons.")
        raise NoLegalForceError(too_large.format(limit=limits.PLATOONS))
    least = min((minimum.cheapest(own.rulebook, s, excluded) for s in starts), key=minimum.rank)
    faults = [p.message_lazy for p in least.problems if p.code != Code.OVER_POINTS]
    if len(faults) > MAX_REASONS:
        more = ngettext_lazy("There is {count} more.", "There are {count} more.")
        faults[MAX_REASONS - 1 :] = [more.format(count=len(faults) - MAX_REASONS + 1)]
    if len(least.resolved.units) > limits.UNITS:
        too_large = _("A legal force would pass the limit of {limit} units.", limit=limits.UNITS)
        raise NoLegalForceError(too_large, *faults)
    if least.legal:
        return least
    # With its vehicles excluded, a squad may still have transport of its own. The search knows.
    for start in starts if excluded and faults else ():
        resolved = resolve_force(own.rulebook, start)
        if found := BorrowingSearch(Collection(), excluded).least_borrowing(resolved):
            return found.verdict
    reasons = [*_too_few_points(own, least)]
    if faults:
        reasons = [_("Adding units can't make these choices legal."), *faults]
    if excluded and (names := _missed(own.rulebook, starts, least, excluded)):
        reason = _("It would help to allow what is excluded: {units}.")
        reasons.append(reason.format(units=words.listed_lazy(names)))
    raise NoLegalForceError(*reasons, cheapest=None if faults else least.points)


def _missed(
    rulebook: Rulebook, starts: list[Force], least: Verdict, excluded: frozenset[str]
) -> list[str]:
    """The names of the excluded units without which the force has more faults, or costs more."""
    free = min((minimum.cheapest(rulebook, start) for start in starts), key=minimum.rank)
    if minimum.rank(free) >= minimum.rank(least):
        return []
    own = {unit.id for unit in starts[0].units}
    added = (unit.unit_type for id, unit in free.resolved.units.items() if id not in own)
    return list(dict.fromkeys(each.name for each in added if each.slug in excluded))


def _too_few_points(own: ResolvedForce, least: Verdict) -> Iterator[Text]:
    reason = _("The cheapest legal force costs {points}, and the allowance is {allowance:,}.")
    if own.points:
        reason = _(
            "The cheapest legal force that keeps your choices costs {points}, and the allowance "
            "is {allowance:,}."
        )
    yield reason.format(points=words.POINTS.format(count=least.points), allowance=least.allowance)
    if least.resolved.bonus:
        agreed = words.POINTS.format(count=least.resolved.agreed_for(least.points))
        yield _("With the attacker's bonus, that takes a game of {points}.", points=agreed)
    if dearest := sorted(own.units.values(), key=lambda unit: -unit.points)[:3]:
        priced = _("{unit} ({points:,})")
        names = words.listed_lazy(priced.format(unit=u.label, points=u.points) for u in dearest)
        yield _("Your dearest: {units}.", units=names)
