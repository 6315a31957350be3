"""A roster's forces and selections, with every value checked."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from ...common.text import FileError
from ...engine.document import TooLargeError, limits as document_limits
from ...engine.document.errors import printable, quoted
from ...engine.translation import Message, gettext_lazy as _
from ...engine.vocabulary import QUALITIES
from ..draft import DraftForce
from . import limits

Node = dict[str, Any]
BOLT_ACTION_2 = "d373-d979-116c-5487"
# A fork of the data keeps the name and takes another id.
SECOND_EDITION = re.compile(r"bolt action\W+(v?2|2nd|second)\b", re.I)
BOOK = re.compile(r"\s*\((armies of|campaign|d-day|battle of|tank war)[^()]*\)$", re.I)
QUALITY = re.compile(rf"\b({'|'.join(QUALITIES)})s?\b", re.I | re.ASCII)
POINTS = {"pts", "points", "pt", ""}
MAX_FIGURE = 10**9
OTHER_GAME = _("This roster is for {game}. Rivoli reads rosters made with the Bolt Action 2 data.")
BAD_COST = _("The roster is broken: {name} has the cost {value}.")
BAD_NUMBER = _("The roster is broken: {name} has the number {value}.")


@dataclass(slots=True, eq=False)
class Selection:
    """`number` and `cost` are multiplied through the parents. `cost` leaves out the children.

    `quality` is the one in its name, and `plain_name` is the rest of that.
    """

    name: str
    type: str = ""
    number: int = 1
    cost: float = 0
    custom_name: str = ""
    notes: str = ""
    categories: tuple[str, ...] = ()
    children: tuple["Selection", ...] = ()
    line: int | None = None
    total: float = field(init=False)
    quality: str | None = field(init=False)
    plain_name: str = field(init=False)

    def __post_init__(self) -> None:
        self.total = self.cost + sum([child.total for child in self.children])
        self.quality, self.plain_name = split_quality(self.name)

    @property
    def is_quality(self) -> bool:
        return not self.plain_name

    def below(self) -> Iterator["Selection"]:
        for child in self.children:
            yield child
            yield from child.below()

    def without(self, gone: list["Selection"]) -> "Selection":
        if not (unwanted := set(gone)):
            return self
        return replace(self, children=tuple(c for c in self.children if c not in unwanted))

    def one_of(self, copies: int) -> "Selection":
        if copies == 1:
            return self
        return replace(
            self,
            number=math.ceil(self.number / copies),
            cost=self.cost / copies,
            children=tuple(child.one_of(copies) for child in self.children),
        )


@dataclass(frozen=True, slots=True)
class RosterForce:
    """A force in a roster is a platoon."""

    name: str
    catalogue: str
    custom_name: str
    notes: str
    selections: tuple[Selection, ...]
    platoons: tuple["RosterForce", ...]

    @property
    def total(self) -> float:
        return sum(each.total for each in self.selections) + sum(p.total for p in self.platoons)


@lru_cache(maxsize=4096)
def split_quality(name: str) -> tuple[str | None, str]:
    found = QUALITY.search(name)
    return found and found[1].lower(), QUALITY.sub("", name).strip(" ()")


def without_book(name: str) -> str:
    return BOOK.sub("", name) if name.endswith(")") else name


def priced(value: object, key: str = "costs") -> Node:
    return {} if value is None else {key: [{"name": "pts", "value": value}]}


def read_roster(values: Node, format: str) -> tuple[DraftForce, tuple[RosterForce, ...]]:
    """What the roster says of itself, as a draft with no platoons yet, and its forces."""
    id, game = _name(values, "gameSystemId"), _name(values, "gameSystemName")
    if (id or game) and id.lower() != BOLT_ACTION_2 and not SECOND_EDITION.match(game):
        unnamed = _("another game ({id})", id=quoted(id))
        raise FileError(OTHER_GAME.format(game=printable(game) or unnamed))
    total, limit = _points(values, "costs"), _points(values, "costLimits")
    forces = _TreeReader().platoons(values, depth=0)
    draft = DraftForce(
        format,
        name=_name(values, "customName") or _name(values, "name"),
        notes=text_in(values, "customNotes"),
        # BattleScribe writes -1 for no limit.
        points=round(limit) if limit and limit > 0 else None,
        total=round(total or sum(force.total for force in forces)),
    )
    return draft, forces


class _TreeReader:
    def __init__(self) -> None:
        self.count = 0

    def platoons(self, parent: Node, depth: int) -> tuple[RosterForce, ...]:
        return tuple(
            RosterForce(
                name=_name(force, "name"),
                catalogue=_name(force, "catalogueName"),
                custom_name=_name(force, "customName"),
                notes=text_in(force, "customNotes"),
                selections=self.selections(force, depth + 2),
                platoons=self.platoons(force, depth + 2),
            )
            for force in self.counted(objects_in(parent, "forces"), depth)
        )

    def selections(self, parent: Node, depth: int) -> tuple[Selection, ...]:
        found = (
            Selection(
                name=_name(values, "name") or str(_("A selection with no name")),
                type=_name(values, "type"),
                number=_number(values),
                cost=_points(values, "costs") or 0,
                custom_name=_name(values, "customName"),
                notes=text_in(values, "customNotes"),
                categories=tuple(_name(c, "name") for c in objects_in(values, "categories")),
                children=self.selections(values, depth + 2),
                line=line if type(line := values.get("line")) is int else None,
            )
            for values in self.counted(objects_in(parent, "selections"), depth)
        )
        return tuple(selection for selection in found if selection.number)

    def counted(self, objects: list[Node], depth: int) -> list[Node]:
        """`depth` counts as XML does: a list and its item are two levels."""
        self.count += len(objects)
        if depth > limits.DEPTH:
            raise FileError(limits.TOO_DEEP)
        if self.count > limits.SELECTIONS:
            raise TooLargeError(limits.TOO_MANY_SELECTIONS)
        return objects


def objects_in(parent: Node, key: str) -> list[Node]:
    found = parent.get(key) or []
    if not (isinstance(found, list) and all(isinstance(item, dict) for item in found)):
        raise FileError(_("The roster is broken: `{key}` should be a list of objects.", key=key))
    return found


def text_in(values: Node, key: str) -> str:
    if (value := values.get(key)) is None:
        return ""
    if isinstance(value, float):
        return f"{value:.15g}"
    if not isinstance(value, str):
        raise FileError(_("The roster is broken: `{key}` should be text.", key=key))
    # JSON can spell half a character, which no page or database will take.
    return value.encode(errors="replace").decode().strip()


def _name(values: Node, key: str) -> str:
    """Names hold doubled spaces. One that is too long stays too long, and is reported later."""
    if key not in values:
        return ""
    return " ".join(text_in(values, key)[: 2 * document_limits.NAME].split())


def _points(values: Node, key: str) -> float | None:
    costs = [
        cost
        for cost in objects_in(values, key)
        if _name(cost, "typeId") == "points" or _name(cost, "name").lower() in POINTS
    ]
    return sum(_figure(values, cost.get("value"), BAD_COST) for cost in costs) if costs else None


def _number(values: Node) -> int:
    given = values.get("number")
    number = 1.0 if given is None else _figure(values, given, BAD_NUMBER)
    if number < 0 or not number.is_integer():
        raise _not_a_figure(values, f"{number:g}", BAD_NUMBER)
    return int(number)


def _figure(owner: Node, value: Any, refusal: Message) -> float:
    try:
        figure = float(value or 0)
    except (TypeError, ValueError):
        figure = math.nan
    if not abs(figure) < MAX_FIGURE:
        raise _not_a_figure(owner, value if isinstance(value, str) else f"{figure:g}", refusal)
    return figure


def _not_a_figure(owner: Node, value: str, refusal: Message) -> FileError:
    return FileError(refusal.format(name=quoted(_name(owner, "name")), value=quoted(value)))
