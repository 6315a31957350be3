"""From a line of a draft to a unit of the catalogue, in one platoon."""

from collections import Counter
from dataclasses import dataclass, replace

from ..engine import words
from ..engine.catalogue import Entry
from ..engine.document import limits
from ..engine.document.errors import printable
from ..engine.document.fields import UNSTORABLE
from ..engine.force import Unit
from ..engine.muster import field_unit
from ..engine.offers import Offer, PlatoonRules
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
    if slug and slug in rulebook.entries:
        found = Found((rulebook.entries[slug],))
    elif slug == UNLISTED:
        found = Found()
    elif draft.name in rulebook.entries:
        found = Found((rulebook.entries[draft.name],))
    else:
        found = names.find(draft.name)
        if draft.quality and not draft.verbatim and found.likeness is not Likeness.TYPO:
            # A veteran Grenadier Squad has an entry of its own.
            own = names.exactly(f"{draft.quality} {draft.name}")
            if own and not any(draft.quality in entry.cost for entry in found.entries):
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
    entries = [entry for entry in line.found.entries if side in names.sides(entry)]
    if line.found.likeness is Likeness.SAME:
        entries = entries or list(line.found.entries)
    if not entries:
        return _unlisted(rulebook, line)
    armies = {rulebook.entries[slug].army for slot in rules.slots.values() for slug in slot.units}

    def suits(settled: Settled) -> tuple[bool, ...]:
        offer = rules.offer(entry := rulebook.entries[settled.unit.slug])
        return (
            offer.slot is not None,
            entry.army in armies,
            draft.verbatim and draft.name == entry.name,
            draft.name.casefold() in map(str.casefold, (entry.name, *entry.aliases)),
            offer.available,
            draft.quality is None or draft.quality in entry.cost,
            settled.price_agrees,
            settled.unit.options.keys() <= offer.options.keys(),
        )

    # An export names the army of any unit that its platoon's own namesake would hide.
    rivals = (
        line.found.entries if draft.verbatim and line.found.likeness is Likeness.SAME else entries
    )
    best = max((_listed(rulebook, rules, line, rules.offer(e)) for e in rivals), key=suits)
    match, said = _how(rulebook.entries[best.unit.slug], line, len(entries))
    if side not in names.sides(rulebook.entries[best.unit.slug]):
        said.append(f"It is not a unit of the {side.title()} side.")
    return replace(best, match=match, remarks=(*said, *best.remarks))


def _how(entry: Entry, line: Line, rivals: int) -> tuple[Match, list[str]]:
    written, found = printable(line.draft.name), line.found
    name = entry.name
    army = ARMIES.get(entry.army, "")
    if len({each.army for each in found.entries}) > 1 and army not in name:
        name = f"{army} {name}"
    if line.chosen:
        return Match.CHOSEN, []
    if found.likeness is Likeness.TYPO:
        return Match.ASSUMED, [f"“{written}” was taken as a misspelling of {name}."]
    if found.likeness is Likeness.PART:
        return Match.ASSUMED, [f"“{written}” is not a name in full. It was taken as the {name}."]
    if len(found.entries) == 1 or (line.draft.verbatim and line.draft.name == entry.name):
        return Match.EXACT, []
    said = [f"Several units go by “{written}”. It was taken as the {name}."]
    return Match.ASSUMED if rivals > 1 else Match.EXACT, said


def _listed(rulebook: Rulebook, rules: PlatoonRules, line: Line, offer: Offer) -> Settled:
    draft, entry, remarks = line.draft, offer.entry, list[str]()
    quality, men = draft.quality, draft.men
    if draft.extra_men:
        men = min((entry.min_men if men is None else men) + draft.extra_men, limits.COUNT)
    if "quality" in draft.standard and quality == entry.default_quality:
        quality = None
    if "men" in draft.standard and men == entry.min_men:
        men = None
    if quality is None and not draft.verbatim and offer.starting_quality != entry.default_quality:
        quality = offer.starting_quality
        remarks.append(
            f"No quality is given, and it can't be {entry.default_quality} here: it is {quality}."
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
        "", entry.slug, quality, men, dict(+options), None, draft.custom_name, draft.notes, price
    )
    points = field_unit(rulebook, rules, unit, platoon=0).points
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
