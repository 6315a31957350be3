"""Makes each unit's card from its figures on the roster."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from armies.engine import profile as figures
from armies.engine.catalogue import SpecialRule
from armies.engine.labels import ORDER_NAMES
from armies.engine.translation import gettext as _, ngettext, pgettext
from armies.engine.vocabulary import VEHICLES

from . import cards
from .cards import Card, Effect, Tracker
from .marks import FATE, ORDER, Value, unit_key
from .units import GameUnit

# Not a rule of the game: a counter has to stop somewhere.
MOST_PINS = 20


@dataclass(frozen=True, slots=True)
class OneShot:
    slug: str
    name: str
    count: int


@dataclass(frozen=True, slots=True)
class CardFigures:
    """`half_strength` is the warning for a unit with `removed_at` men or fewer."""

    unit: GameUnit
    morale: int | None = None
    men: int = 0
    rules: tuple[SpecialRule, ...] = ()
    one_shots: tuple[OneShot, ...] = ()
    command: figures.Command | None = None
    removed_at: int | None = None
    half_strength: str = ""
    seats: int = 0


def make_cards(side: list[CardFigures]) -> dict[str, Card]:
    """By unit id. The rest of a side says who can command a unit, and whether it can ride."""
    return {each.unit.id: Card(each.morale, tuple(_trackers(each, side))) for each in side}


def _trackers(own: CardFigures, side: list[CardFigures]) -> Iterator[Tracker]:
    """In the order in which the list of units shows them."""
    unit = own.unit

    def tracker(
        action: str,
        label: str,
        effects: Mapping[Any, Effect],
        start: Value = None,
        weapon: str = "",
    ) -> Tracker:
        key = unit_key(action, unit.side, unit.id, weapon)
        return Tracker(action, key, label, effects, start, weapon)

    def counter(effect: Callable[[int], Effect], most: int) -> dict[int, Effect]:
        return {count: effect(count) for count in range(most + 1)}

    def flag(action: str, on: str, off: str, morale: int = 0) -> Tracker:
        return tracker(action, on, {False: Effect(off), True: Effect(on, True, morale)}, False)

    orders = {slug: Effect(str(name)) for slug, name in ORDER_NAMES.items()}
    yield tracker(ORDER, _("Order this turn"), {None: Effect(_("No order")), **orders})
    yield tracker(cards.PINS, _("Pins"), counter(lambda pins: _pins(own, pins), MOST_PINS), 0)
    if own.men:
        yield tracker(cards.MEN, _("Men"), counter(lambda men: _men(own, men), own.men), own.men)
    for weapon in own.one_shots:
        label = _("{weapon} spent, of {count}", weapon=weapon.name, count=weapon.count)
        spent = {count: _spent(weapon, count) for count in range(weapon.count + 1)}
        yield tracker(cards.SPENT, label, spent, 0, weapon.slug)
    if commanders := _commanders(side):
        yield tracker(cards.OFFICER, "", {None: Effect(_("No officer in range")), **commanders})
    if unit.kind in ("squad", "officer") and own.men > 1:
        lost, kept = _leader_words(unit.kind)
        yield flag(cards.LEADER_LOST, lost, kept, figures.MORALE_LEADER_LOST)
    if unit.kind in VEHICLES:
        yield flag(cards.IMMOBILISED, pgettext("a vehicle", "Immobilised"), _("Not immobilised"))
    lifted = (r.morale_from_reserve for r in own.rules if r.morale_from_reserve is not None)
    morale = max(lifted, default=figures.MORALE_FROM_RESERVE)
    yield flag(cards.RESERVE, _("In reserve"), _("Not in reserve"), morale)
    if unit.kind not in VEHICLES and any(other.seats for other in side):
        where = {True: Effect(_("Aboard"), True), False: Effect(_("Dismounted"))}
        yield tracker(cards.ABOARD, _("Transport"), {None: Effect(_("Not aboard")), **where})


def _pins(own: CardFigures, pins: int) -> Effect:
    each = _first(rule.morale_per_pin for rule in own.rules) or figures.MORALE_PER_PIN
    warning = ""
    if own.morale and pins >= own.morale:
        warning = _("Its pins have reached its morale, so it routs.")
        if rule := _first(rule.name for rule in own.rules if rule.resists_rout):
            warning = _("Its pins have reached its morale. Read {rule} before it routs.", rule=rule)
    return Effect(ngettext("{count} pin", "{count} pins", pins), pins > 0, pins * each, warning)


def _men(own: CardFigures, men: int) -> Effect:
    text = ngettext("{count} man", "{count} men", men)
    if men < own.men:
        text = ngettext("{left}/{count} man", "{left}/{count} men", own.men, left=men)
    warning = ""
    if not men:
        warning = _("It has no men left.")
    elif own.removed_at is not None and men <= own.removed_at:
        warning = _("It is down to half strength. {rule}.", rule=own.half_strength)
    is_last = men == 1 < own.men
    morale = _first(rule.morale_last_man for rule in own.rules) if is_last else 0
    return Effect(text, True, morale or 0, warning)


def _spent(weapon: OneShot, count: int) -> Effect:
    values = {"weapon": weapon.name, "spent": count, "count": weapon.count}
    return Effect(_("{weapon}: {spent} of {count} spent", **values))


def _commanders(side: list[CardFigures]) -> dict[str, Effect]:
    """Each gives no bonus once it has left the game, or has lost its officer."""
    found = {}
    for unit, command in ((each.unit, each.command) for each in side):
        if command:
            text = _('{officer} within {range}"', officer=unit.name, range=command.range)
            gone = tuple(
                unit_key(action, unit.side, unit.id) for action in (FATE, cards.LEADER_LOST)
            )
            found[unit.id] = Effect(text, morale=command.bonus, unless=gone)
    return found


def _leader_words(kind: str) -> tuple[str, str]:
    if kind == "officer":
        return _("Officer lost"), _("Officer not lost")
    return _("NCO lost"), _("NCO not lost")


def _first(values: Iterable[Any]) -> Any:
    return next(filter(None, values), None)
