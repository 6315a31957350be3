"""The units on the table: each is an order die, and can be lost."""

from collections.abc import Iterator
from dataclasses import dataclass

from armies.engine import words
from armies.engine.force import fresh_ids
from armies.engine.verdict import Verdict

from ...objectives import DESTROYED, GameRules, Objective, ObjectiveKind

GIVEN = "Given by the scenario"


@dataclass(frozen=True, slots=True)
class Piece:
    side: str
    id: str
    name: str
    unit: str
    kind: str
    platoon: str
    detail: str
    attrition: int
    dice: int = 1

    def can_meet(self, objective: Objective) -> bool:
        fits = objective.side == self.side and objective.unit in ("", self.unit)
        return objective.kind == ObjectiveKind.FATE and fits

    def fates(self, rules: GameRules) -> tuple[str, ...]:
        scored = (objective.fate for objective in rules.objectives if self.can_meet(objective))
        return tuple(dict.fromkeys((DESTROYED, *scored)))


def pieces_of(verdict: Verdict) -> Iterator[Piece]:
    resolved = verdict.resolved
    side, unit_types = resolved.force.side, resolved.rulebook.unit_types
    for platoon in resolved.platoons:
        for unit in platoon.units:
            detail = [unit.quality.capitalize()] if unit.listed else []
            detail += [words.men(unit.men)] if unit.men else []
            yield Piece(
                side=side,
                id=unit.id,
                name=unit.label,
                unit=unit.unit_type.slug,
                kind=unit.unit_type.kind,
                platoon=platoon.label,
                detail=", ".join(detail),
                attrition=unit.attrition,
            )
    spare = fresh_ids(resolved.units)
    for given in (given for given in resolved.terms.given if given.order_dice):
        id = given.unit if given.unit and given.unit not in resolved.units else next(spare)
        kind = unit_types[given.unit].kind if given.unit in unit_types else "squad"
        detail = [words.men(given.men)] if given.men else []
        yield Piece(
            side, id, given.name, given.unit, kind, GIVEN, "".join(detail), given.attrition,
            given.order_dice,
        )  # fmt: skip
