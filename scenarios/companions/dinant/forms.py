"""The pages' forms. Each input of the battle's page is named by its path in the API's JSON."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy
from rest_framework.serializers import BooleanField, ListField, Serializer

from armies.common.serializers import StrictSerializer, validated
from armies.engine.document import Fault, limits
from armies.engine.document.errors import for_page
from armies.engine.document.fields import join
from armies.engine.translation import Text, gettext as _, pgettext_lazy

from .core.labels import ROLL_WORDS
from .serializers import MAX_UNITS, DinantStackSerializer

ROLE_NAMES = {
    "attacker": pgettext_lazy("field", "Attacker"),
    "defender": pgettext_lazy("field", "Defender"),
}
# The steps of a path, as in "Defender, unit 2, combat factor".
FIELD_LABELS: dict[str, Text] = {
    **ROLE_NAMES,
    **ROLL_WORDS,
    **{f"category_{n}": pgettext_lazy("field", "Category {n}", n=n) for n in range(2, 6)},
    **{f"units[{n}]": pgettext_lazy("field", "unit {n}", n=n + 1) for n in range(MAX_UNITS)},
    "side": pgettext_lazy("field", "Who attacks"),
    "dice": pgettext_lazy("field", "Dice"),
    "roll": pgettext_lazy("field", "Roll"),
    "chit": pgettext_lazy("field", "Chit"),
    "reason": pgettext_lazy("field", "Reason"),
    "shares": pgettext_lazy("field", "Sharing"),
    "revision": pgettext_lazy("field", "Revision"),
    "units": pgettext_lazy("field", "units"),
    "unit": pgettext_lazy("field", "unit"),
    "name": pgettext_lazy("field", "name"),
    "factor": pgettext_lazy("field", "combat factor"),
    "quality": pgettext_lazy("field", "quality"),
    "kind": pgettext_lazy("field", "kind"),
    "colour": pgettext_lazy("field", "colour of its factor"),
    "point": pgettext_lazy("field", "point unit"),
    "terrain": pgettext_lazy("field", "terrain of its hex"),
    "hex": pgettext_lazy("field", "hex"),
    "modifier": pgettext_lazy("field", "own modifier"),
    "losses": pgettext_lazy("field", "losses"),
    "retreats": pgettext_lazy("field", "retreats"),
}
# A row with none of these is blank, whatever its menus show.
ROW_INPUTS = ("name", "factor", "quality", "unit", "losses", "retreats")


class BattleForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Name (optional)"),
        label_suffix="",
        max_length=limits.NAME,
        required=False,
    )


@dataclass
class ActionForm:
    """Reads what was typed through a serializer, and keeps it for a refusal to give back."""

    typed: QueryDict = field(default_factory=QueryDict)
    faults: tuple[Fault, ...] = ()

    @classmethod
    def showing(cls, data: dict[str, Any]) -> "ActionForm":
        typed = QueryDict(mutable=True)
        for path, value in _inputs(data, ""):
            typed.appendlist(path, value)
        return cls(typed)

    def read(self, serializer: type[StrictSerializer], **context: Any) -> Any:
        """Raises DocumentError, whose paths are those of the JSON."""
        return validated(serializer, self._json(serializer(), ""), **context)

    def rows(self, path: str) -> list[int]:
        """The rows of a list that aren't blank."""
        return [
            row
            for row in range(MAX_UNITS)
            if any(self._text(f"{path}[{row}].{name}") for name in ROW_INPUTS)
        ]

    def is_invalid(self, name: str) -> bool:
        return any(self._input_name(fault.path) == name for fault in self.faults)

    @property
    def errors(self) -> Iterator[str]:
        """Each begins with its field, as the page names it."""
        for fault in self.faults:
            name = self._input_name(fault.path)
            label = tuple(filter(None, self._labels(name))) if name else ()
            # A message about units quotes nothing, so a backtick in it is part of a name.
            is_about_units = not name or name.endswith((".name", ".unit", "]", "shares"))
            message = fault.message if is_about_units else for_page(fault.message)
            yield _("{field}: {message}", field=label, message=message) if label else message

    def _json(self, declared: Any, path: str) -> Any:
        if isinstance(declared, Serializer):
            data = {key: self._json(each, join(path, key)) for key, each in declared.fields.items()}
            if isinstance(declared, DinantStackSerializer):
                data["point"] = self._point(path)
            return data
        if isinstance(declared, ListField) and isinstance(declared.child, Serializer):
            return [self._json(declared.child, f"{path}[{row}]") for row in self.rows(path)]
        if isinstance(declared, ListField):
            return self.typed.getlist(path)
        text = self._text(path)
        return bool(text) if isinstance(declared, BooleanField) else text or None

    def _text(self, name: str) -> str:
        return self.typed.get(name, "").strip()

    def _point(self, role: str) -> int:
        """Its index once the blank rows are gone. If its own row is blank, one past the end."""
        rows = [str(row) for row in self.rows(f"{role}.units")]
        chosen = self.typed.get(f"{role}.point", "0")
        return rows.index(chosen) if chosen in rows else len(rows)

    def _input_name(self, path: str) -> str:
        """The JSON leaves out blank rows, so its indexes aren't the page's."""
        return re.sub(r"^(.+)\[(\d+)]", lambda m: f"{m[1]}[{self.rows(m[1])[int(m[2])]}]", path)

    def _labels(self, name: str) -> Iterator[Text]:
        for step in name.split("."):
            if step.startswith("shares["):
                yield from (FIELD_LABELS["shares"], self._text(f"{step}.unit"))
            else:
                yield FIELD_LABELS[step]


def _inputs(value: Any, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _inputs(inner, join(path, key))
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from _inputs(inner, path if isinstance(inner, str) else f"{path}[{index}]")
    elif value is not None and value is not False:
        yield path, "on" if value is True else str(value)
