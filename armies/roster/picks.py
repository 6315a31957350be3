"""The pick list: what to take off the shelves, added up over the whole force."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from ..engine import words
from ..engine.resolve import ResolvedForce, ResolvedUnit
from ..engine.rulebook import Rulebook
from ..engine.verdict import Verdict
from . import loadout

Counted = Iterator[tuple[str, int]]


@dataclass(frozen=True, slots=True)
class Pick:
    count: int
    name: str
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Shelf:
    title: str
    note: str
    picks: tuple[Pick, ...]


def pick_list(verdict: Verdict) -> tuple[Shelf, ...]:
    resolved, rulebook = verdict.resolved, verdict.resolved.rulebook
    units = list(resolved.units.values())
    troops = [unit for unit in units if unit.unit_type.is_troops]
    on_foot = [unit for unit in troops if unit.unit_type.is_foot]
    guns = [unit for unit in troops if not unit.unit_type.is_foot]
    men = words.men(sum(unit.men for unit in troops))
    dice = (Pick(verdict.order_dice, "Order dice"),) if verdict.order_dice else ()
    shelves = (
        Shelf("Men", f"{men}, by weapon", _added_up(rulebook, troops, _men)),
        Shelf("Kit", "What they serve or carry as well", _added_up(rulebook, on_foot, _kit)),
        Shelf("Guns", "Their crews are among the men", _models(guns)),
        Shelf("Vehicles", "", _models(unit for unit in units if unit.unit_type.is_vehicle)),
        Shelf("Not in the catalogue", "", tuple(Pick(1, u.label) for u in units if not u.listed)),
        Shelf("Given figures", "", _given(resolved)),
        Shelf("Emplacements", "", _emplacements(resolved)),
        Shelf("For the bag", "", dice),
    )
    return tuple(shelf for shelf in shelves if shelf.picks)


def _added_up(
    rulebook: Rulebook,
    units: Iterable[ResolvedUnit],
    count: Callable[[Rulebook, ResolvedUnit], Counted],
) -> tuple[Pick, ...]:
    """The most numerous first. Each says whose they are, since the Milice don't dress as Heer."""
    owners: dict[str, Counter[str]] = defaultdict(Counter)
    for unit in units:
        for name, number in count(rulebook, unit):
            if number > 0:
                owners[name][unit.unit_type.name] += number
    picks = (Pick(whose.total(), name, _shares(name, whose)) for name, whose in owners.items())
    return tuple(sorted(picks, key=lambda pick: -pick.count))


def _shares(name: str, whose: Counter[str]) -> str:
    if len(whose) == 1:
        return next((owner for owner in whose if owner != name), "")
    return ", ".join(f"{owner} ({number})" for owner, number in whose.items())


def _men(rulebook: Rulebook, unit: ResolvedUnit) -> Counted:
    """Each man once, by the weapon in his hands."""
    if any(armament.each_man for armament in unit.unit_type.weapons):
        for slug, count in (loadout.weapon_counts(unit) - _extra_weapons(unit)).items():
            yield rulebook.weapons[slug].name, count
    elif unit.unit_type.weapons:
        yield "Crew", unit.men
    else:
        yield unit.unit_type.name, min(unit.men, 1)
        yield "Armed as modelled", unit.men - 1


def _kit(rulebook: Rulebook, unit: ResolvedUnit) -> Counted:
    for slug, count in _extra_weapons(unit).items():
        yield rulebook.weapons[slug].name, count
    for option, count in loadout.bought(unit):
        if not option.weapon:
            yield option.name, unit.men if option.per_man else count


def _extra_weapons(unit: ResolvedUnit) -> Counter[str]:
    """A team's weapon, or one such as a Panzerfaust that a man carries as well as his own."""
    extra = Counter(armament.weapon for armament in unit.unit_type.weapons if not armament.each_man)
    for option, count in loadout.bought(unit):
        if option.weapon and not option.replaces:
            extra[option.weapon] += unit.men if option.per_man else count
    return extra


def _models(units: Iterable[ResolvedUnit]) -> tuple[Pick, ...]:
    """Two of a kind share a line only if they are fitted out alike."""
    alike = Counter((unit.unit_type.name, loadout.loadout_line(unit)) for unit in units)
    return tuple(Pick(count, name, fittings) for (name, fittings), count in alike.items())


def _given(resolved: ResolvedForce) -> tuple[Pick, ...]:
    return tuple(
        Pick(given.count, given.name, words.men(given.men) if given.men else "")
        for given in resolved.terms.given
    )


def _emplacements(resolved: ResolvedForce) -> tuple[Pick, ...]:
    known = resolved.rulebook.emplacements
    return tuple(
        Pick(count, known[slug].name, f"Counted by the {known[slug].measure}")
        if slug in known
        else Pick(count, slug, "No longer in the catalogue")
        for slug, count in resolved.force.emplacements.items()
    )
