"""What the player says that a line is, laid over what was read from it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from hashlib import blake2s
from typing import Any

from ..engine.document.fields import Fields
from ..engine.rulebook import Rulebook
from ..engine.translation import gettext as _
from ..engine.vocabulary import QUALITIES, UNLISTED
from .draft import Correction, DraftForce, DraftOption, DraftPlatoon, DraftUnit, Skipped
from .limits import check_counts

# A fingerprint is a hash of its line, and then a count that tells identical lines apart.
HASH_DIGITS, COUNT_DIGITS = 9, 3


@dataclass(frozen=True, slots=True)
class Choices:
    """What the player changed on the preview.

    `units` holds catalogue slugs or `unlisted`, and `selectors` selectors' slugs, by the `key` of a
    line or a platoon in the report. `lines` go by a line's `fingerprint`, so they outlast an edit
    to other lines. One that fits no line is ignored.
    """

    units: Mapping[int, str] = field(default_factory=dict)
    selectors: Mapping[int, str] = field(default_factory=dict)
    lines: Mapping[str, Correction] = field(default_factory=dict)


def checked(rulebook: Rulebook, fields: Fields, choices: Choices) -> Choices:
    """Notes each unknown slug and bad number as a fault, such as `choices.lines.ab12.men`."""
    unit_slugs = [*rulebook.unit_types, UNLISTED]

    def slugs(kind: str, noun: str, known: Any) -> dict[int, str]:
        given = ((key, slug) for key, slug in getattr(choices, kind).items() if slug)
        return {n: fields.slug(slug, f"choices.{kind}.{n}", noun, known) or "" for n, slug in given}

    def correction(path: str, given: Correction) -> Correction:
        options = fields.counts(given.options, (path, "options"), _("option"), rulebook.options)
        return Correction(
            fields.slug(given.unit or None, (path, "unit"), _("unit"), unit_slugs),
            fields.number(given.copies, (path, "copies")),
            fields.slug(given.quality or None, (path, "quality"), _("quality"), QUALITIES),
            fields.number(given.men, (path, "men")),
            None if given.options is None else options,
            given.left_out or given.copies == 0,
        )

    return Choices(
        slugs("units", _("unit"), unit_slugs),
        slugs("selectors", _("selector"), rulebook.selectors),
        {key: correction(f"choices.lines.{key}", each) for key, each in choices.lines.items()},
    )


def corrected(draft: DraftForce, corrections: Mapping[str, Correction]) -> DraftForce:
    """Gives every line its fingerprint, and applies the corrections that have one of them."""
    seen, skipped = Counter[str](), list[Skipped]()

    def fingerprint(*content: object) -> str:
        seen[text := ascii(content)] += 1
        return f"{blake2s(text.encode()).hexdigest()[:HASH_DIGITS]}{seen[text]:0{COUNT_DIGITS}x}"

    def apply(unit: DraftUnit, key: str) -> DraftUnit | None:
        correction = corrections.get(key, Correction())
        if correction.left_out:
            skipped.append(Skipped(unit.line, unit.source, _("You left it out."), key))
            return None
        changes = _changes(unit, correction)
        if unit.vehicle:
            changes["vehicle"] = apply(unit.vehicle, f"{key}v")
        readings = tuple(replace(r, **changes) if changes else r for r in unit.readings)
        return replace(unit, fingerprint=key, readings=readings, **changes)

    heads = draft.platoons or (DraftPlatoon(),)
    platoons = [
        [apply(u, fingerprint(u.source, u.quality, u.men, u.options)) for u in platoon.units]
        for platoon in heads
    ]
    for line in draft.skipped:
        key, number = fingerprint(line.source), line.line or 0
        if not corrections.get(key, Correction()).unit:
            skipped.append(replace(line, fingerprint=key))
            continue
        units = platoons[max((n for n, p in enumerate(heads) if 0 < p.line < number), default=0)]
        place = sum(not unit or (unit.line or 0) <= number for unit in units)
        units.insert(place, apply(DraftUnit(line.line, line.source, line.source), key))
    kept = [replace(p, units=tuple(filter(None, u))) for p, u in zip(heads, platoons, strict=True)]
    kept = kept if draft.platoons or kept[0].units else []
    check_counts(units=sum(unit.copies for platoon in kept for unit in platoon.units))
    skipped.sort(key=lambda line: line.line or 0)
    return replace(draft, platoons=tuple(kept), skipped=tuple(skipped))


def moved(before: Sequence[str], after: Sequence[str]) -> dict[str, str]:
    """From the fingerprint of each unchanged line before an edit to its fingerprint after it."""
    end = HASH_DIGITS + COUNT_DIGITS
    old, new = ([each[:HASH_DIGITS] + each[end:] for each in side] for side in (before, after))
    blocks = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
    pairs = [(i + n, j + n) for i, j, size in blocks for n in range(size)]
    in_place = [(n, n) for n, (a, b) in enumerate(zip(old, new, strict=False)) if a == b]
    return {before[i]: after[j] for i, j in max(in_place, pairs, key=len)}


def _changes(unit: DraftUnit, correction: Correction) -> dict[str, Any]:
    if correction == Correction():
        return {}
    changes: dict[str, Any] = {"correction": correction}
    # A doubt stays until the player has corrected what it may be about.
    if correction.options is not None or correction.unit:
        changes["remarks"] = ()
    if (correction.copies, correction.men, correction.options) != (None, None, None):
        changes["assumed"] = ()
    changes["standard"] = frozenset(s for s in unit.standard if getattr(correction, s) is None)
    if correction.copies:
        changes["copies"] = correction.copies
    if correction.quality:
        changes["quality"] = correction.quality
    if correction.men is not None:
        changes |= {"men": correction.men, "extra_men": 0}
    if correction.options is not None:
        changes["options"] = tuple(DraftOption(s, n, s) for s, n in correction.options.items())
    return changes
