"""From a line of a draft to a unit of the catalogue, in one platoon."""

from collections import Counter
from dataclasses import dataclass, replace

from ...engine import labels
from ...engine.catalogue import UnitType
from ...engine.document import limits
from ...engine.document.errors import printable
from ...engine.document.fields import UNSTORABLE
from ...engine.force import Unit
from ...engine.offers import Offer, PlatoonRules
from ...engine.resolve import resolve_unit
from ...engine.rulebook import Rulebook
from ...engine.translation import gettext as _, ngettext
from ...engine.vocabulary import UNLISTED
from ...roster.loadout import times
from ..draft import DraftOption, DraftUnit
from ..names.options import option_names
from ..names.units import Accuracy, Candidates, UnitNames, unit_names
from ..report import Match


@dataclass(frozen=True, slots=True, eq=False)
class DraftLine:
    """A draft unit, and the unit types that it may be."""

    key: int
    draft: DraftUnit
    found: Candidates
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class MatchedLine:
    """`unit` has no id and no ride yet. `points` is our price for one."""

    line: DraftLine
    unit: Unit
    match: Match
    points: int
    remarks: tuple[str, ...]


def look_up(rulebook: Rulebook, key: int, draft: DraftUnit, choice: str | None) -> DraftLine:
    choice = choice or (draft.correction and draft.correction.unit)
    slug, names = choice or draft.slug, unit_names(rulebook)
    if slug == UNLISTED:
        found = Candidates()
    elif known := rulebook.unit_types.get(slug or "") or rulebook.unit_types.get(draft.name):
        found = Candidates((known,))
    else:
        found = names.find(draft.name)
        if draft.quality and not draft.verbatim and found.accuracy is not Accuracy.TYPO:
            # A veteran Grenadier Squad is a unit type of its own.
            own = names.exactly(f"{draft.quality} {draft.name}")
            if own and not any(draft.quality in unit_type.cost for unit_type in found.unit_types):
                found = own
    return DraftLine(key, draft, found, chosen=choice is not None)


def price_agrees(draft: DraftUnit, each: int, *more: int) -> bool:
    """The file may price one unit or the line, with its options or without, and `more` with it."""
    if draft.file_price is None:
        return True
    ours = {each, each * draft.copies} if draft.price_for_all else {each}
    ours |= {price + extra for price in ours for extra in more}
    return not ours.isdisjoint((draft.file_price, draft.file_price + draft.kit_price))


def match_line(rulebook: Rulebook, side: str, rules: PlatoonRules, line: DraftLine) -> MatchedLine:
    """Of the unit types that the line may be, the one that suits the platoon best."""
    names, draft = unit_names(rulebook), line.draft
    unit_types = names.of_side(side, line.found.unit_types)
    if line.found.is_exact:
        unit_types = unit_types or list(line.found.unit_types)
    if not unit_types:
        return _unlisted(rulebook, line)
    offered = (slug for slot in rules.slots.values() for slug in slot.units)
    armies = {rulebook.unit_types[slug].army for slug in offered}

    def suits(matched: MatchedLine) -> tuple[bool, ...]:
        offer = rules.offer(unit_type := rulebook.unit_types[matched.unit.slug])
        return (
            offer.slot is not None,
            unit_type.army in armies,
            draft.verbatim and draft.name == unit_type.name,
            draft.name.casefold() in map(str.casefold, (unit_type.name, *unit_type.aliases)),
            offer.available,
            draft.quality is None or draft.quality in unit_type.cost,
            price_agrees(draft, matched.points),
            matched.unit.options.keys() <= offer.options.keys(),
        )

    # An export names the army of any unit that its platoon's own namesake would hide.
    considered = line.found.unit_types if draft.verbatim and line.found.is_exact else unit_types
    matches = (_listed(rulebook, rules, line, rules.offer(each)) for each in considered)
    best = max(matches, key=suits)
    unit_type = rulebook.unit_types[best.unit.slug]
    match, remarks = _how_matched(names, unit_type, line, len(unit_types))
    if side not in names.sides(unit_type):
        remarks.append(_("It is not a unit of the {side} side.", side=rulebook.side(side).name))
    return replace(best, match=match, remarks=(*remarks, *best.remarks))


def _how_matched(
    names: UnitNames, unit_type: UnitType, line: DraftLine, alternatives: int
) -> tuple[Match, list[str]]:
    found, draft, name = line.found, line.draft, unit_type.name
    army = names.armies.get(unit_type.army, "")
    if len({each.army for each in found.unit_types}) > 1 and army not in name:
        name = _("{army} {unit}", army=army, unit=name)
    values = {"text": printable(draft.name), "name": name}
    if line.chosen:
        return Match.CHOSEN, []
    if found.accuracy is Accuracy.TYPO:
        return Match.ASSUMED, [_("“{text}” was taken as a misspelling of {name}.", **values)]
    if found.accuracy is Accuracy.PARTIAL:
        remark = _("“{text}” is not a name in full. It was taken as the {name}.", **values)
        return Match.ASSUMED, [remark]
    if len(found.unit_types) == 1 or (draft.verbatim and draft.name == unit_type.name):
        return Match.EXACT, []
    remark = _("Several units go by “{text}”. It was taken as the {name}.", **values)
    return Match.ASSUMED if alternatives > 1 else Match.EXACT, [remark]


def _listed(rulebook: Rulebook, rules: PlatoonRules, line: DraftLine, offer: Offer) -> MatchedLine:
    draft, unit_type, remarks = line.draft, offer.unit_type, list[str]()
    quality, men = draft.quality, draft.men
    if draft.extra_men:
        men = min((unit_type.min_men if men is None else men) + draft.extra_men, limits.COUNT)
    if "quality" in draft.standard and quality == unit_type.default_quality:
        quality = None
    if "men" in draft.standard and men == unit_type.min_men:
        men = None
    usual = unit_type.default_quality
    if quality is None and not draft.verbatim and offer.starting_quality != usual:
        quality = offer.starting_quality
        values = {"usual": labels.QUALITY_WORDS[usual], "quality": labels.QUALITY_WORDS[quality]}
        remarks.append(
            _("No quality is given, and it can't be {usual} here: it is {quality}.", **values)
        )
    options: Counter[str] = Counter()
    for option in draft.options:
        if slug := _option(rulebook, offer, option, remarks):
            per_man = rulebook.options[slug].per_man and not draft.verbatim
            limit = 1 if per_man else limits.COUNT
            options[slug] = min(options[slug] + max(option.count, 0), limit)
            if option.count > limits.COUNT:
                text = printable(option.text)
                remarks.append(_("“{text}” was cut to {limit:,}.", text=text, limit=limit))
    unit = Unit("", unit_type.slug, quality, men, dict(+options))
    unit = replace(unit, name=draft.custom_name, notes=draft.notes)
    # The house rules of a unit that was unlisted are not about the one chosen in its place.
    if draft.slug != UNLISTED:
        unit = replace(
            unit, price=draft.house_price, attrition=draft.attrition, waived=draft.waived
        )
    points = resolve_unit(rulebook, rules, unit, platoon=0).points
    return MatchedLine(line, unit, Match.EXACT, points, tuple(remarks))


def _option(
    rulebook: Rulebook, offer: Offer, option: DraftOption, remarks: list[str]
) -> str | None:
    if option.slug in rulebook.options:
        return option.slug
    options, text = option_names(rulebook), printable(option.text)
    named, meant = options.named(option.text), options.among(option.text, offer.options)
    if meant and meant != named and (named is None or option.count <= offer.options[meant].max):
        name = offer.options[meant].name
        remarks.append(_("“{text}” was taken as the option {name}.", text=text, name=name))
        return meant
    if named is None:
        remarks.append(_("“{text}” was not understood, and was left out.", text=text))
    elif named not in offer.options:
        remarks.append(
            _("“{text}” is not open to this unit here. It was kept, and costs nothing.", text=text)
        )
    return named


def _unlisted(rulebook: Rulebook, line: DraftLine) -> MatchedLine:
    draft, remarks = line.draft, list[str]()
    name = draft.custom_name or draft.name or _("Unlisted unit")
    if draft.custom_name and draft.name:
        name = f"{draft.custom_name} ({draft.name})"
    kept = {o.slug: o.count for o in draft.options if o.slug in rulebook.options and draft.verbatim}
    others = [option for option in draft.options if option.slug not in kept]
    kit = [times(option.count, option.text) for option in others]
    if draft.extra_men:
        kit.insert(0, ngettext("+{count:,} man", "+{count:,} men", draft.extra_men))
    if kit:
        remarks.append(_("Its options were kept in its notes."))
    price = draft.house_price
    if price is None and draft.file_price is None:
        remarks.append(_("The file gives it no price, so it counts as 0 points."))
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
    match = Match.CHOSEN if line.chosen else Match.UNLISTED
    return MatchedLine(line, unit, match, price, tuple(remarks))
