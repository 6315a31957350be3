"""The pick list: the miniatures to pack, added up over the whole force."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from ..engine.collection import Collection
from ..engine.collection.needs import weapons_in_hand
from ..engine.resolve import ResolvedForce, ResolvedUnit
from ..engine.rulebook import Rulebook
from ..engine.translation import gettext as _, ngettext
from ..engine.verdict import Verdict
from . import loadout
from .borrowing import Borrowing

Counted = Iterator[tuple[str, int]]


@dataclass(frozen=True, slots=True)
class PickLine:
    count: int
    name: str
    detail: str = ""


@dataclass(frozen=True, slots=True)
class PickGroup:
    title: str
    note: str
    picks: tuple[PickLine, ...]


def pick_list(verdict: Verdict, collection: Collection | None = None) -> tuple[PickGroup, ...]:
    resolved, rulebook = verdict.resolved, verdict.resolved.rulebook
    units = list(resolved.units.values())
    troops = [unit for unit in units if unit.unit_type.is_troops]
    on_foot = [unit for unit in troops if unit.unit_type.is_foot]
    guns = [unit for unit in troops if not unit.unit_type.is_foot]
    men = sum(unit.men for unit in troops)
    by_weapon = ngettext("{count:,} man, by weapon", "{count:,} men, by weapon", men)
    dice = [PickLine(verdict.order_dice, _("Order dice"))] if verdict.order_dice else []
    groups = (
        *(_from_collection(collection, resolved) if collection else ()),
        (_("Men"), by_weapon, _added_up(rulebook, troops, _men)),
        (_("Kit"), _("What they serve or carry as well"), _added_up(rulebook, on_foot, _kit)),
        (_("Guns"), _("Their crews are among the men"), _models(guns)),
        (_("Vehicles"), "", _models(unit for unit in units if unit.unit_type.is_vehicle)),
        (_("Not in the catalogue"), "", [PickLine(1, u.label) for u in units if not u.listed]),
        (_("Given figures"), "", list(_given(resolved))),
        (_("Emplacements"), "", list(_emplacements(resolved))),
        (_("For the bag"), "", dice),
    )
    return tuple(PickGroup(title, note, tuple(picks)) for title, note, picks in groups if picks)


def _from_collection(
    collection: Collection, resolved: ResolvedForce
) -> Iterator[tuple[str, str, list[PickLine]]]:
    borrowing = Borrowing(collection, resolved)
    lacking = [PickLine(count, name) for count, name in borrowing.to_borrow]
    yield _("To borrow"), _("Counted below, but not in your collection"), lacking
    pairs = Counter(
        (str(model), _("For {unit}", unit=resolved.units[id].unit_type.name))
        for id, model in borrowing.stand_ins.items()
    )
    stand_ins = [PickLine(count, model, unit) for (model, unit), count in pairs.items()]
    yield _("Stand-ins"), _("To pack in place of a unit below"), stand_ins


def _added_up(
    rulebook: Rulebook,
    units: Iterable[ResolvedUnit],
    count: Callable[[Rulebook, ResolvedUnit], Counted],
) -> tuple[PickLine, ...]:
    """The most numerous first. Each names its units, since their uniforms differ."""
    owners: dict[str, Counter[str]] = defaultdict(Counter)
    for unit in units:
        for name, number in count(rulebook, unit):
            if number > 0:
                owners[name][unit.unit_type.name] += number
    picks = (PickLine(whose.total(), name, _shares(name, whose)) for name, whose in owners.items())
    return tuple(sorted(picks, key=lambda pick: -pick.count))


def _shares(name: str, whose: Counter[str]) -> str:
    if len(whose) == 1:
        return next((owner for owner in whose if owner != name), "")
    return ", ".join(f"{owner} ({number})" for owner, number in whose.items())


def _men(rulebook: Rulebook, unit: ResolvedUnit) -> Counted:
    """Each man once, by the weapon in his hands."""
    if held := weapons_in_hand(unit.offer, unit.men, unit.unit.options):
        for slug, count in held.items():
            yield rulebook.weapons[slug].name, count
    elif unit.unit_type.weapons:
        yield _("Crew"), unit.men
    else:
        yield unit.unit_type.name, min(unit.men, 1)
        yield _("Armed as modelled"), unit.men - 1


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


def _models(units: Iterable[ResolvedUnit]) -> tuple[PickLine, ...]:
    """Two of a kind share a line only if they are fitted out alike."""
    alike = Counter((unit.unit_type.name, loadout.loadout_line(unit)) for unit in units)
    return tuple(PickLine(count, name, fittings) for (name, fittings), count in alike.items())


def _given(resolved: ResolvedForce) -> Iterator[PickLine]:
    for given in resolved.terms.given:
        men = ngettext("{count} man", "{count} men", given.men) if given.men else ""
        yield PickLine(given.count, given.name, men)


def _emplacements(resolved: ResolvedForce) -> Iterator[PickLine]:
    for slug, count in resolved.emplacements.items():
        if known := resolved.rulebook.emplacements.get(slug):
            yield PickLine(count, known.name, _("Counted by the {measure}", measure=known.measure))
        else:
            name = resolved.rulebook.emplacement_name(slug)
            yield PickLine(count, name, _("No longer in the catalogue"))
