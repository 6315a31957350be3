"""The units on the table: each is an order die, and can be lost."""

from collections.abc import Iterator
from dataclasses import dataclass

from armies.engine import words
from armies.engine.force import fresh_ids
from armies.engine.verdict import Verdict

from .rules import DESTROYED, GameRules, Kind, Objective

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
        return objective.kind == Kind.FATE and fits

    def fates(self, rules: GameRules) -> tuple[str, ...]:
        scored = (objective.fate for objective in rules.objectives if self.can_meet(objective))
        return tuple(dict.fromkeys((DESTROYED, *scored)))


def pieces_of(verdict: Verdict) -> Iterator[Piece]:
    muster = verdict.muster
    side, entries = muster.force.side, muster.rulebook.entries
    for platoon in muster.platoons:
        for unit in platoon.units:
            detail = [unit.quality.capitalize()] if unit.listed else []
            detail += [words.men(unit.men)] if unit.men else []
            yield Piece(
                side=side,
                id=unit.id,
                name=unit.label,
                unit=unit.entry.slug,
                kind=unit.entry.kind,
                platoon=platoon.label,
                detail=", ".join(detail),
                attrition=unit.attrition,
            )
    spare = fresh_ids(muster.units)
    for given in (given for given in muster.terms.given if given.order_dice):
        id = given.unit if given.unit and given.unit not in muster.units else next(spare)
        kind = entries[given.unit].kind if given.unit in entries else "squad"
        detail = [words.men(given.men)] if given.men else []
        yield Piece(
            side, id, given.name, given.unit, kind, GIVEN, "".join(detail), given.attrition,
            given.order_dice,
        )  # fmt: skip
