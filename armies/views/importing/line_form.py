"""Reads the fields of the line that is open. Only what the player changed is a correction."""

from collections.abc import Mapping
from typing import Any

from django import forms

from ...engine import labels
from ...engine.document import limits
from ...engine.edits.loadout import with_count
from ...engine.rulebook import Rulebook
from ...engine.translation import gettext as _
from ...engine.vocabulary import UNLISTED
from .state import PARTS

OPTION = "option-"


class LineForm(forms.Form):
    prefix = "line"

    def __init__(self, rulebook: Rulebook, data: Any, shown: Mapping[str, Any]) -> None:
        super().__init__(data, initial=dict(shown))
        self.rulebook = rulebook
        fields = {
            "unit": _choice([*rulebook.unit_types, UNLISTED], _("Rivoli has no such unit.")),
            "copies": _number(1, limits.UNITS, required=True),
            "quality": _choice([*labels.QUALITY_NAMES], _("Rivoli has no such quality.")),
            "men": _number(0, limits.COUNT),
        }
        self.fields = {name: fields.get(name) or _number(0, limits.COUNT) for name in shown}

    @property
    def typed(self) -> dict[str, str]:
        return {name: self[name].data or "" for name in self.changed_data}

    def changes(self) -> dict[str, Any]:
        """As fields of a Correction."""
        changed = {name: self.cleaned_data[name] for name in self.changed_data}
        changes = {n: None if v == "" else v for n, v in changed.items() if n in PARTS}
        if counts := _options(changed):
            changes["options"] = self._options_with(counts)
        if changes.get("unit") == UNLISTED:
            changes["options"] = None
        return changes

    def _options_with(self, counts: Mapping[str, int]) -> dict[str, int]:
        """As in the builder, an option takes the place of the others in its group."""
        unit_type = self.rulebook.unit_types.get(self.initial["unit"])
        offered = {**self.rulebook.options, **(unit_type.options if unit_type else {})}
        options = _options(self.initial) | {slug: 0 for slug, n in counts.items() if not n}
        for slug, count in counts.items():
            options = with_count(offered, options, slug, count)
        return options


def _options(fields: Mapping[str, Any]) -> dict[str, int]:
    return {n.removeprefix(OPTION): v or 0 for n, v in fields.items() if n.startswith(OPTION)}


def _choice(slugs: list[str], error: str) -> forms.Field:
    choices = [(slug, slug) for slug in slugs]
    return forms.ChoiceField(
        choices=choices, required=False, error_messages={"invalid_choice": error}
    )


def _number(least: int, most: int, required: bool = False) -> forms.Field:
    error = _("Enter a whole number from {least} to {most:,}.", least=least, most=most)
    errors = dict.fromkeys(("required", "invalid", "min_value", "max_value"), error)
    return forms.IntegerField(
        min_value=least, max_value=most, required=required, error_messages=errors
    )
