"""A page's form, to and from the API's JSON. Each input is named by its path in that JSON."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from django.http import QueryDict

from armies.engine.document import Fault

from .core.combat import ROLLS, Stack, Unit
from .core.reading import FLAGS, MOST_UNITS, keys
from .core.results import Bands

STACKS = ("attacker", "defender")
TICKS = ("isolated", "eliminated", *FLAGS)
LABELS = {
    "factor": "combat factor",
    "point": "point unit",
    "modifier": "own modifier",
    "shares": "sharing",
    **{roll: name.lower() for roll, name in ROLLS.items()},
}


@dataclass
class Entry:
    """What was typed, so that a refusal can give it back."""

    typed: QueryDict = field(default_factory=QueryDict)
    faults: list[Fault] = field(default_factory=list)

    @classmethod
    def showing(cls, data: dict[str, Any]) -> "Entry":
        typed = QueryDict(mutable=True)
        for path, value in _flat(data, ""):
            typed.appendlist(path, value)
        return cls(typed)

    def refuse(self, *faults: Fault) -> None:
        self.faults = [Fault(self._as_typed(fault.path), fault.message) for fault in faults]

    @property
    def messages(self) -> list[Fault]:
        """Each begins with its field, as the page names it."""
        return [
            Fault(fault.path, str(Fault(self._label(fault.path), fault.message.replace("`", ""))))
            for fault in self.faults
        ]

    def combat(self) -> dict[str, Any]:
        return self.part("", "side", *FLAGS) | {role: self._stack(role) for role in STACKS}

    def dice(self, rolls: list[str]) -> dict[str, Any]:
        return self.part("dice.", *rolls)

    def bands(self) -> dict[str, Any]:
        return self.part("", *keys(Bands))

    def sharing(self) -> dict[str, Any]:
        rows = [
            self.part(f"shares[{row}].", "unit", "losses", "retreats", "eliminated")
            for row in range(MOST_UNITS)
        ]
        return self.part("", "chit") | {"shares": [row for row in rows if row]}

    def part(self, prefix: str, *names: str) -> dict[str, Any]:
        given = {name: self.typed.get(prefix + name, "").strip() for name in names}
        return {name: name in TICKS or text for name, text in given.items() if text}

    def rows(self, role: str) -> list[int]:
        """Those that aren't blank."""
        return [
            row
            for row in range(MOST_UNITS)
            if self.part(f"{role}.units[{row}].", "name", "factor", "quality")
        ]

    def _stack(self, role: str) -> dict[str, Any]:
        rows, point = self.rows(role), self.typed.get(f"{role}.point", "0")
        chosen = [index for index, row in enumerate(rows) if str(row) == point]
        return self.part(f"{role}.", *keys(Stack)) | {
            "units": [self.part(f"{role}.units[{row}].", *keys(Unit)) for row in rows],
            "point": chosen[0] if chosen else len(rows),
            "terrain": self.typed.getlist(f"{role}.terrain"),
        }

    def _as_typed(self, path: str) -> str:
        """The JSON leaves out blank rows, so its indexes aren't the page's."""
        return re.sub(
            r"^(\w+)\.units\[(\d+)]",
            lambda found: f"{found[1]}.units[{self.rows(found[1])[int(found[2])]}]",
            path,
        )

    def _label(self, path: str) -> str:
        path = re.sub(r"units\[(\d+)]", lambda found: f"unit {int(found[1]) + 1}", path)
        path = re.sub(r"shares\[(\d+)]", r"shares.row \1", path)
        names = {
            f"row {row}": self.typed.get(f"shares[{row}].unit", "") for row in range(MOST_UNITS)
        }
        label = ", ".join((LABELS | names).get(s, s.replace("_", " ")) for s in path.split("."))
        return label[:1].upper() + label[1:]


def _flat(value: Any, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _flat(inner, f"{path}.{key}" if path else key)
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from _flat(inner, path if isinstance(inner, str) else f"{path}[{index}]")
    elif value is not None and value is not False:
        yield path, "on" if value is True else str(value)
