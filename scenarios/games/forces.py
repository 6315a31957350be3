"""A side's force in a game, worked out from what the game has stored."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.shortcuts import get_object_or_404
from django.utils.translation import get_language, override

from armies.catalogue import current_dictionary, current_rulebook
from armies.common.languages import ENGLISH
from armies.engine.dictionary import Dictionary
from armies.engine.document import read_stored_force, write_force
from armies.engine.evaluate import evaluate
from armies.engine.rulebook import Rulebook
from armies.engine.verdict import Verdict
from armies.roster import build_roster
from armies.roster.lines import as_json
from armies.roster.stored import read_stored_roster

from ..models import FrozenCatalogue, Game
from .card_figures import cards_of
from .core.cards import Card
from .core.excerpt import read_excerpt
from .core.units import GameUnit, units_of

STARTED_GAMES_CACHED = 64


@dataclass(frozen=True, slots=True)
class GameForce:
    """A side's force document and what follows from it, in the reader's language."""

    document: dict[str, Any]
    verdict: dict[str, Any]
    roster: dict[str, Any]
    units: list[GameUnit]
    # By unit id, once the game has started.
    cards: dict[str, Card] = field(default_factory=dict)

    @classmethod
    def of(cls, verdict: Verdict, side: str = "") -> "GameForce":
        """`side` is the game's, which in a mirror match may not be the force's."""
        resolved, roster = verdict.resolved, as_json(build_roster(verdict))
        units = [replace(unit, side=side or unit.side) for unit in units_of(resolved)]
        return cls(write_force(resolved.force), verdict.as_json(), roster, units)

    @property
    def rules(self) -> list[dict[str, Any]]:
        """All that its roster has a reminder of."""
        return [*self.roster["army_rules"], *self.roster["special_rules"]]

    def at_one_point_a_unit(self) -> "GameForce":
        """On its roster too."""
        platoons = [
            platoon | {"units": [unit | {"attrition": 1} for unit in platoon["units"]]}
            for platoon in self.roster["platoons"]
        ]
        roster = self.roster | {"platoons": platoons, "attrition": len(self.units)}
        return replace(self, roster=roster, units=[replace(u, attrition=1) for u in self.units])


def _evaluate(rulebook: Rulebook, forces: dict[str, Any]) -> dict[str, Verdict]:
    return {side: evaluate(rulebook, read_stored_force(force)) for side, force in forces.items()}


def started_forces(game: Game) -> dict[str, GameForce]:
    key = game.pk, game.document["start"]["time"], get_language(), current_dictionary()
    return _started_forces(_StartedGame(*key, game.document, game.sides))


@dataclass(frozen=True)
class _StartedGame:
    """A cache key. What a game stored at its start never changes, but its translation may."""

    id: UUID
    time: str
    language: str | None
    dictionary: Dictionary
    document: dict[str, Any] = field(compare=False)
    sides: Mapping[str, str] = field(compare=False)


@lru_cache(maxsize=STARTED_GAMES_CACHED)
def _started_forces(started: _StartedGame) -> dict[str, GameForce]:
    stored, start = started.document["forces"], started.document["start"]
    dictionary = started.dictionary
    if "reports" in start:
        # Release 1.0.0 stored these, and no catalogue, so its cards count with today's.
        verdicts = _evaluate(current_rulebook(), stored)
        if dictionary.language:
            dictionary = _with_todays_wording(dictionary, verdicts, stored)
        forces = {
            side: GameForce(
                stored[side],
                kept["verdict"],
                read_stored_roster(dictionary.translate(kept["roster"]), started.sides[side]),
                [GameUnit(**unit) for unit in dictionary.translate(kept["units"])],
            )
            for side, kept in start["reports"].items()
        }
    else:
        excerpt = get_object_or_404(FrozenCatalogue, game=started.id).excerpt
        rulebook = read_excerpt(excerpt, lambda: current_rulebook().english)
        verdicts = _evaluate(rulebook.translated(dictionary), stored)
        forces = {s: _as_scored(GameForce.of(v, s), start["units"][s]) for s, v in verdicts.items()}
    return {s: replace(f, cards=cards_of(f.units, verdicts[s])) for s, f in forces.items()}


def _with_todays_wording(
    dictionary: Dictionary, verdicts: dict[str, Verdict], stored: dict[str, Any]
) -> Dictionary:
    """Translates each stored sentence that the same forces would still have in English."""
    with override(ENGLISH):
        english = list(_texts(_evaluate(current_rulebook(), stored)))
    todays: dict[str, Any] = dict(zip(english, _texts(verdicts), strict=True))
    return replace(dictionary, phrases={**dictionary.phrases, **todays})


def _texts(verdicts: dict[str, Verdict]) -> Iterator[str]:
    """In an order that no language changes."""
    for force in map(GameForce.of, verdicts.values()):
        platoons = force.roster["platoons"]
        lines = [line for platoon in platoons for line in platoon["units"]]
        profiles = [line["profile"] or {} for line in lines]
        for row in (force.roster, *platoons, *lines, *profiles, *map(vars, force.units)):
            yield from (value for value in row.values() if isinstance(value, str))


def _as_scored(force: GameForce, stored: list[dict[str, Any]]) -> GameForce:
    """The engine only words the units, so a later change to it can't alter a score."""
    # Earlier releases stored them in the document's order. The given ones come last in both.
    places = {unit.id: place for place, unit in enumerate(force.units)}
    stored = sorted(stored, key=lambda facts: places.get(facts["id"], len(places)))
    units = [replace(unit, **facts) for unit, facts in zip(force.units, stored, strict=True)]
    return replace(force, units=units)
