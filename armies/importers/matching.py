"""From a line of a draft to a unit of the catalogue, in one platoon."""

from collections import Counter
from dataclasses import dataclass, replace

from ..engine import words
from ..engine.catalogue import UnitType
from ..engine.document import limits
from ..engine.document.errors import printable
from ..engine.document.fields import UNSTORABLE
from ..engine.force import Unit
from ..engine.offers import Offer, PlatoonRules
from ..engine.resolve import resolve_unit
from ..engine.rulebook import Rulebook
from ..engine.vocabulary import UNLISTED
from ..roster.notation import ARMIES
from .draft import DraftOption, DraftUnit
from .names import Found, Likeness, names_in
from .options import options_in
from .report import Match


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    """A draft unit, and the entries that it may be."""

    key: int
    draft: DraftUnit
    found: Found
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Settled:
    """`unit` has no id and no ride yet. `points` is our price for one."""

    line: Line
    unit: Unit
    match: Match
    points: int
    remarks: tuple[str, ...]

    @property
    def price_agrees(self) -> bool:
        return price_agrees(self.line.draft, self.points)


def look_up(rulebook: Rulebook, key: int, draft: DraftUnit, choice: str | None) -> Line:
    slug, names = choice or draft.slug, names_in(rulebook)
    if slug and slug in rulebook.unit_types:
        found = Found((rulebook.unit_types[slug],))
    elif slug == UNLISTED:
        found = Found()
    elif draft.name in rulebook.unit_types:
        found = Found((rulebook.unit_types[draft.name],))
    else:
        found = names.find(draft.name)
        if draft.quality and not draft.verbatim and found.likeness is not Likeness.TYPO:
            # A veteran Grenadier Squad has an entry of its own.
            own = names.exactly(f"{draft.quality} {draft.name}")
            if own and not any(draft.quality in unit_type.cost for unit_type in found.unit_types):
                found = own
    return Line(key, draft, found, chosen=choice is not None)


def price_agrees(draft: DraftUnit, each: int, *more: int) -> bool:
    """The file may price one unit or the line, with its options or without, and `more` with it."""
    if draft.file_price is None:
        return True
    ours = {each, each * draft.copies} if draft.price_for_all else {each}
    ours |= {price + extra for price in ours for extra in more}
    return not ours.isdisjoint((draft.file_price, draft.file_price + draft.kit_price))


def settle(rulebook: Rulebook, side: str, rules: PlatoonRules, line: Line) -> Settled:
    """Of the entries that the line may be, the one that suits the platoon best."""
    names, draft = names_in(rulebook), line.draft
    unit_types = [
        unit_type for unit_type in line.found.unit_types if side in names.sides(unit_type)
    ]
    if line.found.likeness is Likeness.SAME:
        unit_types = unit_types or list(line.found.unit_types)
    if not unit_types:
        return _unlisted(rulebook, line)
    armies = {
        rulebook.unit_types[slug].army for slot in rules.slots.values() for slug in slot.units
    }

    def suits(settled: Settled) -> tuple[bool, ...]:
        offer = rules.offer(unit_type := rulebook.unit_types[settled.unit.slug])
        return (
            offer.slot is not None,
            unit_type.army in armies,
            draft.verbatim and draft.name == unit_type.name,
            draft.name.casefold() in map(str.casefold, (unit_type.name, *unit_type.aliases)),
            offer.available,
            draft.quality is None or draft.quality in unit_type.cost,
            settled.price_agrees,
            settled.unit.options.keys() <= offer.options.keys(),
        )

    # An export names the army of any unit that its platoon's own namesake would hide.
    rivals = (
        line.found.unit_types
        if draft.verbatim and line.found.likeness is Likeness.SAME
        else unit_types
    )
    best = max((_listed(rulebook, rules, line, rules.offer(e)) for e in rivals), key=suits)
    match, said = _how(rulebook.unit_types[best.unit.slug], line, len(unit_types))
    if side not in names.sides(rulebook.unit_types[best.unit.slug]):
        said.append(f"It is not a unit of the {side.title()} side.")
    return replace(best, match=match, remarks=(*said, *best.remarks))


def _how(unit_type: UnitType, line: Line, rivals: int) -> tuple[Match, list[str]]:
    written, found = printable(line.draft.name), line.found
    name = unit_type.name
    army = ARMIES.get(unit_type.army, "")
    if len({each.army for each in found.unit_types}) > 1 and army not in name:
        name = f"{army} {name}"
    if line.chosen:
        return Match.CHOSEN, []
    if found.likeness is Likeness.TYPO:
        return Match.ASSUMED, [f"“{written}” was taken as a misspelling of {name}."]
    if found.likeness is Likeness.PART:
        return Match.ASSUMED, [f"“{written}” is not a name in full. It was taken as the {name}."]
    if len(found.unit_types) == 1 or (line.draft.verbatim and line.draft.name == unit_type.name):
        return Match.EXACT, []
    said = [f"Several units go by “{written}”. It was taken as the {name}."]
    return Match.ASSUMED if rivals > 1 else Match.EXACT, said


def _listed(rulebook: Rulebook, rules: PlatoonRules, line: Line, offer: Offer) -> Settled:
    draft, unit_type, remarks = line.draft, offer.unit_type, list[str]()
    quality, men = draft.quality, draft.men
    if draft.extra_men:
        men = min((unit_type.min_men if men is None else men) + draft.extra_men, limits.COUNT)
    if "quality" in draft.standard and quality == unit_type.default_quality:
        quality = None
    if "men" in draft.standard and men == unit_type.min_men:
        men = None
    if (
        quality is None
        and not draft.verbatim
        and offer.starting_quality != unit_type.default_quality
    ):
        quality = offer.starting_quality
        remarks.append(
            f"No quality is given, and it can't be {unit_type.default_quality} here: "
            f"it is {quality}."
        )
    options: Counter[str] = Counter()
    for option in draft.options:
        if slug := _option(rulebook, offer, option, remarks):
            per_man = rulebook.options[slug].per_man and not draft.verbatim
            options[slug] = min(
                options[slug] + max(option.count, 0), 1 if per_man else limits.COUNT
            )
            if option.count > limits.COUNT:
                remarks.append(f"“{printable(option.text)}” was cut to {options[slug]:,}.")
    # The price of a unit that was unlisted is no house rule about the one chosen in its place.
    price = None if draft.slug == UNLISTED else draft.house_price
    unit = Unit(
        "",
        unit_type.slug,
        quality,
        men,
        dict(+options),
        None,
        draft.custom_name,
        draft.notes,
        price,
    )
    points = resolve_unit(rulebook, rules, unit, platoon=0).points
    return Settled(line, unit, Match.EXACT, points, tuple(remarks))


def _option(
    rulebook: Rulebook, offer: Offer, option: DraftOption, remarks: list[str]
) -> str | None:
    if option.slug in rulebook.options:
        return option.slug
    options, written = options_in(rulebook), printable(option.text)
    named, meant = options.named(option.text), options.among(option.text, offer.options)
    if meant and meant != named and (named is None or option.count <= offer.options[meant].max):
        remarks.append(f"“{written}” was taken as the option {offer.options[meant].name}.")
        return meant
    if named is None:
        remarks.append(f"“{written}” was not understood, and was left out.")
    elif named not in offer.options:
        remarks.append(
            f"“{written}” is not open to this unit here. It was kept, and costs nothing."
        )
    return named


def _unlisted(rulebook: Rulebook, line: Line) -> Settled:
    draft, remarks = line.draft, list[str]()
    name = draft.custom_name or draft.name or "Unlisted unit"
    if draft.custom_name and draft.name:
        name = f"{draft.custom_name} ({draft.name})"
    kept = {o.slug: o.count for o in draft.options if o.slug in rulebook.options and draft.verbatim}
    kit = [
        words.some(o.count, o.text) if o.count != 1 else o.text
        for o in draft.options
        if o.slug not in kept
    ]
    if draft.extra_men:
        kit.insert(0, f"+{words.men(draft.extra_men)}")
    if kit:
        remarks.append("Its options were kept in its notes.")
    price = draft.house_price
    if price is None and draft.file_price is None:
        remarks.append("The file gives it no price, so it counts as 0 points.")
    elif price is None:
        price = (draft.file_price or 0) // (draft.copies if draft.price_for_all else 1)
        if draft.copies > 1 and draft.price_for_all:
            remarks.append(f"Its price was taken to be for all {draft.copies}: {price} each.")
    price = min(max(price or 0, 0), limits.POINTS)
    notes = "\n".join(filter(None, (draft.notes, ", ".join(kit))))
    unit = Unit(
        id="",
        slug=UNLISTED,
        quality=draft.quality,
        men=draft.men,
        options={
            slug: min(count, limits.COUNT) for slug, count in kept.items() if slug and count > 0
        },
        name=name[: limits.NAME],
        notes=UNSTORABLE.sub("\ufffd", notes[: limits.NOTES]),
        price=price,
    )
    return Settled(
        line, unit, Match.CHOSEN if line.chosen else Match.UNLISTED, price, tuple(remarks)
    )
