"""From a line of a draft to a unit of the catalogue, in one platoon."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from ...engine import labels
from ...engine.catalogue import UnitType
from ...engine.document import limits
from ...engine.document.fields import UNSTORABLE
from ...engine.force import Unit
from ...engine.offers import PlatoonRules
from ...engine.resolve import UNLISTED_NAME, resolve_unit
from ...engine.rulebook import Rulebook
from ...engine.translation import Text, gettext_lazy as _
from ...engine.vocabulary import UNLISTED
from ..draft import DraftUnit
from ..names.scopes import as_scope
from ..names.spelling import key_of
from ..names.units import Accuracy, Candidates, unit_names
from .options import match_options
from .prices import list_prices


@dataclass(frozen=True, slots=True, eq=False)
class DraftLine:
    """A draft unit, and the unit types that it may be."""

    key: int
    draft: DraftUnit
    found: Candidates
    chosen: bool = False

    @property
    def has_readings(self) -> bool:
        return bool(self.draft.readings or self.found.unit_types[1:])


@dataclass(slots=True)
class MatchedLine:
    """One reading of a line. `unit` has no id and no ride yet, and `points` is our price for one.

    `faults` mark the line to check, and so does what was `assumed` unless a price bears it out.
    """

    line: DraftLine
    draft: DraftUnit
    unit: Unit
    points: int
    notes: list[Text]
    assumed: list[Text]
    faults: list[Text]
    # Whether it has nothing more than its unit type allows.
    is_sound: bool = True
    # What the line would cost as each of the other unit types that suit the platoon as well.
    rivals: tuple[int, ...] = ()

    @property
    def total(self) -> int:
        return self.points * self.draft.copies


class Misfit(NamedTuple):
    is_unsound: bool
    price_differs: bool


def look_up(rulebook: Rulebook, key: int, draft: DraftUnit, choice: str | None) -> DraftLine:
    choice = choice or (draft.correction.unit if draft.correction else None)
    slug, names = choice or draft.slug, unit_names(rulebook)
    if slug == UNLISTED:
        found = Candidates()
    elif known := rulebook.unit_types.get(slug or ""):
        found = Candidates((known,))
    elif draft.among:
        found = Candidates(tuple(rulebook.unit_types[each] for each in draft.among))
    elif known := names.unit_types.get(draft.name):
        found = Candidates((known,))
    else:
        found = names.exactly(draft.name) or names.partly(draft.name)
        if not (found or draft.from_tool):
            found = names.misspelt(draft.name)
        if draft.quality and not draft.verbatim and found.accuracy is not Accuracy.TYPO:
            # A veteran Grenadier Squad is a unit type of its own.
            own = names.exactly(f"{draft.quality} {draft.name}")
            if own and not any(draft.quality in unit_type.cost for unit_type in found.unit_types):
                found = own
        found = names.with_free(found)
    return DraftLine(key, draft, found, chosen=choice is not None)


def match_line(
    rulebook: Rulebook, side: str, rules: PlatoonRules, line: DraftLine, every: bool = False
) -> list[MatchedLine]:
    """The readings of a line, best first: by what suits the platoon, then by the list's price.

    Unless `every` one is wanted, those after the first that fits are left out.
    """
    draft, names = line.draft, unit_names(rulebook)
    unit_types = names.of_side(side, line.found.unit_types)
    allows_other_side = line.chosen or draft.slug or not draft.from_tool
    # An export names the army of any unit that its platoon's own namesake would hide.
    if line.found.is_exact and (draft.verbatim or (allows_other_side and not unit_types)):
        unit_types = list(line.found.unit_types)
    if not unit_types:
        return [_unlisted(rulebook, line)]
    suits = {each.slug: _suits(rulebook, rules, each, draft) for each in unit_types}
    best = max(suits.values())
    unit_types = [each for each in unit_types if suits[each.slug][:2] == best[:2]]
    unit_types.sort(key=lambda each: suits[each.slug], reverse=True)
    rides = []
    if draft.vehicle and draft.file_price and not draft.rides_in:
        vehicle = match_line(rulebook, side, rules, look_up(rulebook, 0, draft.vehicle, None))[0]
        rides = [vehicle.points, vehicle.points * draft.copies]

    def misfit(matched: MatchedLine) -> Misfit:
        prices = list_prices(matched.draft, rides)
        return Misfit(not matched.is_sound, bool(prices) and matched.total not in prices)

    may_be_free = {
        each.slug
        for each in unit_types
        if rules.offer(each).free_rule and draft.copies == 1 and suits[each.slug][-1]
    }
    readings: list[MatchedLine] = []
    for reading in (draft, *draft.readings):
        if every or all(any(misfit(each)) for each in readings):
            alike = [_listed(rulebook, rules, line, reading, each) for each in unit_types]
            # The army's free unit has the paid one's name.
            free = [m for m in alike if m.unit.slug in may_be_free and m.is_sound]
            for each in alike if alike[1:] else ():
                others = (m for m in alike if suits[m.unit.slug] == best or not line.found.is_exact)
                each.rivals = tuple(m.total for m in (*others, *free) if m is not each)
            readings += alike
    if (
        line.found.is_exact
        and not (draft.slug or draft.verbatim or line.chosen)
        and all(misfit(each).price_differs for each in readings)
    ):
        # A 'Sherman' at the price of a Sherman 76mm is one.
        kin = (u for u in names.containing(draft.name) if u.army == unit_types[0].army)
        priced = (
            _listed(rulebook, rules, line, draft, each)
            for each in kin
            if each.kind == unit_types[0].kind
        )
        readings += (each for each in priced if not any(misfit(each)))
    if draft.from_tool and not line.found.is_exact:
        readings = [each for each in readings if not misfit(each).price_differs]
    return sorted(readings, key=misfit) or [_unlisted(rulebook, line)]


def _suits(
    rulebook: Rulebook, rules: PlatoonRules, unit_type: UnitType, draft: DraftUnit
) -> tuple[bool, ...]:
    """The first two settle it. The list's price may overrule the rest."""
    offer = rules.offer(unit_type)
    armies = (rulebook.unit_types[s].army for slot in rules.slots.values() for s in slot.units)
    names = as_scope(rulebook).names(unit_type.name)
    return (
        draft.verbatim and draft.name == unit_type.name,
        offer.slot is not None or (not draft.verbatim and unit_type.army in armies),
        offer.slot is not None,
        bool(offer.free_rule) and draft.file_price == 0,
        bool(rules.selector.army) and key_of(draft.name) in map(key_of, names),
        draft.name.casefold() in map(str.casefold, (*names, *unit_type.aliases)),
        offer.available,
        draft.quality is None or draft.quality in unit_type.cost,
    )


def _listed(
    rulebook: Rulebook, rules: PlatoonRules, line: DraftLine, draft: DraftUnit, unit_type: UnitType
) -> MatchedLine:
    unit_type = (offer := rules.offer(unit_type)).unit_type
    assumed, faults = list[Text](draft.assumed), list[Text](draft.remarks)
    quality, men = draft.quality, draft.men
    if "quality" in draft.standard and quality == unit_type.default_quality:
        quality = None
    usual = unit_type.default_quality
    if quality is None and not draft.verbatim and offer.starting_quality != usual:
        quality = offer.starting_quality
        values = {"usual": labels.QUALITY_WORDS[usual], "quality": labels.QUALITY_WORDS[quality]}
        assumed.append(
            _("No quality is given, and it can't be {usual} here: it is {quality}.", **values)
        )
    offer = offer.at(quality if quality and quality in unit_type.cost else usual)
    unit_type = offer.unit_type
    if draft.extra_men:
        men = min((unit_type.min_men if men is None else men) + draft.extra_men, limits.COUNT)
    if "men" in draft.standard and men == unit_type.min_men:
        men = None
    if men and unit_type.is_vehicle and (line.chosen or not draft.verbatim):
        faults += [] if line.chosen else [_("A vehicle's crew is not counted, and was left out.")]
        men = None
    fits = men is None or men == unit_type.nearest_men(men)
    if not (fits or draft.verbatim):
        sizes = {"least": unit_type.min_men, "most": unit_type.max_men}
        faults.append(
            _("Its number of men is not from {least} to {most}.", **sizes)
            if unit_type.min_men < unit_type.max_men
            else _("Its number of men is always {least}.", **sizes)
        )
    options = match_options(rulebook, offer, draft, unit_type.min_men if men is None else men)
    if men is None and unit_type.kind == "officer" and not draft.verbatim:
        # An intelligence officer is one more man.
        aides = sum(
            offer.options[s].takes * n for s, n in options.counts.items() if s in offer.options
        )
        men = unit_type.nearest_men(unit_type.min_men + aides) if aides else None
    # The house rules of a unit that was unlisted are not about the one chosen in its place.
    house: dict[str, Any] = {
        "price": draft.house_price,
        "attrition": draft.attrition,
        "waived": draft.waived,
    }
    own: dict[str, Any] = {
        "name": draft.custom_name,
        "notes": draft.notes,
        **(house if draft.slug != UNLISTED else {}),
    }
    unit = Unit("", unit_type.slug, quality, men, dict(+options.counts), **own)
    points = resolve_unit(rulebook, rules, unit, platoon=0).points
    is_sound = fits and options.counts.keys() <= offer.options.keys()
    faults += options.faults
    return MatchedLine(line, draft, unit, points, options.notes, assumed, faults, is_sound)


def _unlisted(rulebook: Rulebook, line: DraftLine) -> MatchedLine:
    draft, remarks = line.draft, list[Text]()
    # The name and the notes are stored, so are not in the reader's language.
    name = draft.custom_name or draft.name or UNLISTED_NAME.text
    if draft.custom_name and draft.name:
        name = f"{draft.custom_name} ({draft.name})"
    kept = {o.slug: o.count for o in draft.options if o.slug in rulebook.options and draft.verbatim}
    others = [option for option in draft.options if option.slug not in kept]
    kit = [each.text if each.count == 1 else f"{each.count}× {each.text}" for each in others]
    if draft.extra_men:
        kit.insert(0, "+1 man" if draft.extra_men == 1 else f"+{draft.extra_men:,} men")
    if kit:
        remarks.append(_("Its options were kept in its notes."))
    price = draft.house_price
    if price is None and draft.file_price is None:
        remarks.append(_("The list gives it no price, so it counts as 0 points."))
    elif price is None:
        price = (draft.file_price or 0) // (draft.copies if draft.price_for_all else 1)
        if draft.copies > 1 and draft.price_for_all:
            values = {"copies": draft.copies, "price": price}
            remarks.append(_("Its price was taken to be for all {copies}: {price} each.", **values))
    price = min(max(price or 0, 0), limits.POINTS)
    notes = "\n".join(filter(None, (draft.notes, ", ".join(kit))))
    unit = Unit(
        id="",
        slug=UNLISTED,
        quality=draft.quality,
        men=draft.men,
        options={slug: min(n, limits.COUNT) for slug, n in kept.items() if slug and n > 0},
        name=name[: limits.NAME],
        notes=UNSTORABLE.sub("\ufffd", notes[: limits.NOTES]),
        price=price,
        attrition=draft.attrition,
        waived=draft.waived,
    )
    return MatchedLine(line, draft, unit, price, remarks, [*draft.assumed], [*draft.remarks])
