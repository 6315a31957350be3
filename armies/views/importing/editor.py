"""What can be chosen for the line that is open, in the builder's words and at its prices."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from ...builder.choices import Choice, CountChoice
from ...builder.unit_choices import men_choice, option_choices, quality_choices
from ...engine import labels
from ...engine.resolve import ResolvedForce, ResolvedUnit
from ...engine.translation import Text, gettext_lazy as _
from ...engine.vocabulary import UNLISTED
from ...importers.names.scopes import scopes_of
from ...importers.report import LineReport
from .line_form import OPTION, LineForm

Menu = tuple[tuple[str, Text], ...]


@dataclass(frozen=True, slots=True)
class Control:
    """A field of LineForm. A count with one to choose is a tick, and one without any is typed."""

    name: str
    label: Text
    value: str
    price: Text = ""
    why: Text | None = None
    counts: tuple[str, ...] = ()
    error: str = ""

    @property
    def is_tick(self) -> bool:
        return self.name.startswith(OPTION) and self.counts == ("0", "1")

    @property
    def cleaned(self) -> int | str | None:
        """Its value as the form will read it back. An empty tick is not posted."""
        if self.is_tick and self.value == "0":
            return None
        return int(self.value) if self.value.isdecimal() else self.value


@dataclass(frozen=True, slots=True)
class LineEditor:
    """`shown` has each field's value in the force. A control has what was typed, if refused."""

    shown: dict[str, Any]
    controls: dict[str, Control]
    units: tuple[tuple[Text, Menu], ...]
    qualities: tuple[Choice, ...]

    @property
    def loadout(self) -> list[Control]:
        return [each for name, each in self.controls.items() if name not in ("unit", "quality")]


def build_editor(
    resolved: ResolvedForce, line: LineReport | None, refused: LineForm | None
) -> LineEditor:
    """Without a `line`, it is for a skipped one, which has only its unit to choose."""
    controls, qualities = [Control("unit", _("Unit"), line.unit if line else "")], []
    if line:
        unit = resolved.units[line.ids[0]]
        qualities = list(quality_choices(resolved.platoons[line.platoon], unit)) or [
            Choice(quality, name, chosen=quality == unit.unit.quality)
            for quality, name in labels.QUALITY_NAMES.items()
        ]
        quality = next((each.value for each in qualities if each.chosen), "")
        controls.append(Control("quality", _("Quality"), quality))
        controls.append(Control("copies", _("How many"), str(len(line.ids))))
        controls += _loadout(resolved, unit)
    shown = {each.name: each.cleaned for each in controls}
    if refused:
        errors = {name: str(errors[0]) for name, errors in refused.errors.items()}
        typed = refused.typed
        controls = [
            replace(each, value=typed.get(each.name, each.value), error=errors.get(each.name, ""))
            for each in controls
        ]
    by_name = {each.name: each for each in controls}
    return LineEditor(shown, by_name, tuple(_unit_menus(resolved, line)), tuple(qualities))


def _loadout(resolved: ResolvedForce, unit: ResolvedUnit) -> Iterator[Control]:
    platoon = resolved.platoons[unit.platoon]
    if men := men_choice(platoon, unit):
        yield _count_control("men", men)
    elif not unit.listed:
        yield Control("men", _("Men"), str(unit.men or ""))
    for option in option_choices(platoon, unit):
        yield _count_control(OPTION + option.value, option)


def _count_control(name: str, choice: CountChoice) -> Control:
    """What the list says stays on the menu, even if the unit can't have it."""
    allowed = choice.costs if name == "men" else range((choice.max or 0) + 1)
    counts = tuple(map(str, sorted({*allowed, choice.count})))
    return Control(name, choice.name, str(choice.count), choice.price, choice.why, counts)


def _unit_menus(resolved: ResolvedForce, line: LineReport | None) -> Iterator[tuple[Text, Menu]]:
    rulebook = resolved.rulebook
    scopes = scopes_of(rulebook)
    # Only the books of its own platoons, which keeps the menu short.
    books = [scopes.books.get(p.rules.selector.army, scopes.supplement) for p in resolved.platoons]
    foreign = {a for side in rulebook.sides.values() for a in side.armies} - {*resolved.side.armies}
    every = {slug: u for book in books or [scopes.supplement] for slug, u in book.own_units.items()}
    own = [rulebook.unit_types[slug] for slug, each in every.items() if each.army not in foreign]
    own.sort(key=lambda each: unicodedata.normalize("NFKD", each.name))
    namesakes = Counter(each.name for each in own)

    def entry(slug: str) -> tuple[str, Text]:
        if not (unit_type := rulebook.unit_types.get(slug)):
            return UNLISTED, _("An unlisted unit, as written")
        name, army = unit_type.name, rulebook.armies.get(unit_type.army)
        if army and namesakes[name] > 1:
            name = f"{name} ({army})"
        return slug, f"{name} · {unit_type.cost[unit_type.default_quality]}"

    if line:
        near = [line.unit, *(each.slug for each in line.nearest)]
        yield _("Nearest matches"), tuple(map(entry, near))
    for kind, label in labels.KIND_NAMES.items():
        slugs = [each.slug for each in own if each.kind == kind]
        slugs += [UNLISTED] * (kind == UNLISTED)
        if others := [slug for slug in slugs if not (line and slug == line.unit)]:
            yield label, tuple(map(entry, others))
