"""The units in a game: each is an order die, and can be lost."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from armies.engine import labels
from armies.engine.force import fresh_ids
from armies.engine.resolve import ResolvedForce
from armies.engine.translation import Text, gettext as _, ngettext
from armies.engine.unit_order import in_selector_order

from ...objectives import DESTROYED, GameRules, Objective, ObjectiveKind

# What the score reads of a unit. A game stores these at its start, so a rename takes a migration.
SCORING_FIELDS = ("id", "unit", "attrition", "dice")

Line = TypeVar("Line")


@dataclass(frozen=True)
class GameUnit:
    """`unit` is the slug of its unit type."""

    side: str
    id: str
    name: str
    unit: str
    kind: str
    platoon: str
    detail: str
    attrition: int
    dice: int = 1

    @cached_property
    def worth(self) -> str:
        return _("worth {points}", points=self.attrition).replace(" ", "\u00a0")

    def scoring_json(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in SCORING_FIELDS}

    def can_meet(self, objective: Objective) -> bool:
        fits = objective.side == self.side and objective.unit in ("", self.unit)
        return objective.kind == ObjectiveKind.FATE and fits

    def fates(self, rules: GameRules) -> tuple[str, ...]:
        scored = (objective.fate for objective in rules.objectives if self.can_meet(objective))
        return tuple(dict.fromkeys((DESTROYED, *scored)))


def units_of(resolved: ResolvedForce) -> Iterator[GameUnit]:
    side, unit_types = resolved.force.side, resolved.rulebook.unit_types
    for platoon in resolved.platoons:
        for unit in in_selector_order(platoon):
            quality = unit.quality if unit.listed else unit.unit.quality
            yield GameUnit(
                side=side,
                id=unit.id,
                name=unit.label,
                unit=unit.unit_type.slug,
                kind=unit.unit_type.kind,
                platoon=platoon.label,
                detail=_detail(unit.men, quality and labels.quality_name(quality, unit.unit_type)),
                attrition=unit.attrition,
            )
    spare_ids = fresh_ids(resolved.units)
    for given in (given for given in resolved.terms.given if given.order_dice):
        yield GameUnit(
            side=side,
            id=given.unit if given.unit and given.unit not in resolved.units else next(spare_ids),
            name=given.name,
            unit=given.unit,
            kind=unit_types[given.unit].kind if given.unit in unit_types else "squad",
            platoon=_("Given by the scenario"),
            detail=_detail(given.men),
            attrition=given.attrition,
            dice=given.order_dice,
        )


def roster_lines(
    units: Iterable[GameUnit], bought: Mapping[str, Line], given: Iterable[Line]
) -> list[Line | None]:
    """Each unit's line on the roster. Given units have no id there, but keep their order."""
    remaining = iter(given)
    return [bought.get(unit.id) or next(remaining, None) for unit in units]


def _detail(men: int | None, quality: Text | None = None) -> str:
    parts = [str(quality)] if quality else []
    return ", ".join([*parts, ngettext("{count} man", "{count} men", men)] if men else parts)
