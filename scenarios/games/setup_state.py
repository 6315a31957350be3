"""What a game was set up with: its rules, its forces, and whether they can play each other."""

import datetime
from dataclasses import replace
from functools import cached_property
from typing import Any

from armies.catalogue import current_dictionary, current_rulebook
from armies.engine import teams
from armies.engine.document import read_stored_force, write_force
from armies.engine.evaluate import evaluate
from armies.engine.force import Force, TeamMates
from armies.engine.rulebook import Rulebook
from armies.engine.verdict import Verdict
from armies.models import SavedForce
from armies.roster.strength import Strength, strength_of

from ..briefing import game_rules
from ..models import Game
from ..multiplayer.digests import digest
from ..objectives import GameRules
from .core.agreement import UNITS, Agreement, FreePlay, Place
from .core.pairing import PairCheck, check_pair
from .forces import GameForce, started_forces


class GameSetup:
    def __init__(self, game: Game) -> None:
        self.game, self.document, self.sides = game, game.document, game.sides
        self.started = "start" in self.document

    @property
    def title(self) -> str:
        return self.document.get("title") or self.rules.name

    @property
    def date(self) -> datetime.date | None:
        stored = self.document.get("date")
        return datetime.date.fromisoformat(stored) if stored else None

    @property
    def players(self) -> dict[str, str]:
        """The names that the host gave for each side, if any."""
        return {side: self.document.get("players", {}).get(side, "") for side in self.sides}

    @property
    def named_players(self) -> list[tuple[str, str]]:
        """Each with the name of their side."""
        return [(self.sides[side], names) for side, names in self.players.items() if names]

    @cached_property
    def agreement(self) -> Agreement:
        stored, game = self.document.get("free_play"), self.game
        free_play = FreePlay(**stored) if stored else None
        return Agreement(game.scenario or None, game.points, tuple(self.sides), free_play)

    @property
    def scores_by_unit(self) -> bool:
        free_play = self.agreement.free_play
        return free_play is not None and free_play.scoring == UNITS

    @cached_property
    def rules(self) -> GameRules:
        if self.started:
            stored = GameRules.from_json(self.document["start"]["scoring"], self.sides)
            return current_dictionary().translate(stored)
        if free_play := self.agreement.free_play:
            terms = self.rulebook.terms_for(self.agreement.empty_force(self.agreement.sides[0]))
            return GameRules(terms.name, free_play.turns)
        return game_rules(self.game.scenario) or GameRules(
            self.rulebook.scenario_name(self.game.scenario), turns=0
        )

    @cached_property
    def rulebook(self) -> Rulebook:
        """Today's, which judges the forces until the start."""
        return current_rulebook()

    @cached_property
    def followed(self) -> dict[Place, SavedForce]:
        """Until the start, a force attached from "My forces" follows its owner's edits."""
        ids = self.document["saved"]
        found = {str(s.pk): s for s in SavedForce.objects.filter(pk__in=ids.values())}
        return {Place.from_key(key): found[id] for key, id in sorted(ids.items()) if id in found}

    @cached_property
    def brought(self) -> dict[Place, dict[str, Any]]:
        """The force documents. A side has either a whole force or a team's platoons."""
        stored = {Place.from_key(key): force for key, force in self.document["forces"].items()}
        return stored | {place: saved.document for place, saved in self.followed.items()}

    def replaced(self, side: str) -> list[dict[str, Any]]:
        """The forces that the side can bring back, the last to be replaced first."""
        return self.document.get("replaced", {}).get(side, [])  # type: ignore[no-any-return]

    @property
    def version(self) -> str:
        """Changes whenever anything that a page shows does."""
        if self.started:
            return str(self.game.revision)
        revisions = [saved.revision for saved in self.followed.values()]
        return ".".join(map(str, [self.game.revision, *revisions, self.rulebook.edition]))

    def selectors(self, side: str) -> tuple[str, ...]:
        """One for each team-mate's platoon. Empty unless the scenario is for teams."""
        return self.rulebook.team_platoons(self.agreement.scenario, side)

    def selector_of(self, place: Place) -> str:
        return self.selectors(place.side)[place.platoon - 1]

    def platoons(self, side: str) -> list[Force | None]:
        """Each team-mate's as a force of its own, even if one player brought them all."""
        selectors = self.selectors(side)
        if selectors and (whole := self.brought.get(Place(side))):
            return teams.split(read_stored_force(whole), selectors)
        found = (self.brought.get(Place(side, n)) for n in range(1, len(selectors) + 1))
        return [
            replace(read_stored_force(document), team_platoon=selector) if document else None
            for selector, document in zip(selectors, found, strict=True)
        ]

    def team_mates(self, place: Place) -> TeamMates:
        others = self.platoons(place.side)
        del others[place.platoon - 1 : place.platoon]
        return teams.team_mates(self.rulebook, others)

    def force_in(self, place: Place) -> Force | None:
        if place.platoon:
            own = self.platoons(place.side)[place.platoon - 1]
            return own and replace(own, team_mates=self.team_mates(place))
        if whole := self.brought.get(place):
            # One platoon must not pass as a side.
            return replace(read_stored_force(whole), team_platoon="")
        parts = [part for part in self.platoons(place.side) if part]
        return teams.join(self.agreement.empty_force(place.side), parts) if parts else None

    def choice_of(self, place: Place) -> str:
        """Changes when the place takes another force, but not as a followed one is edited."""
        saved, forces = self.document["saved"], self.document["forces"]
        if not place.platoon:
            keys = sorted(key for key in forces if Place.from_key(key).side == place.side)
            return digest([saved.get(key) or forces[key] for key in keys])
        # Not the whole side's, so that team-mates can choose at the same moment.
        own = self.platoons(place.side)[place.platoon - 1]
        return digest(saved.get(place.key) or saved.get(place.side) or (own and write_force(own)))

    @cached_property
    def verdicts(self) -> dict[str, Verdict]:
        """On each side as a whole."""
        forces = {side: self.force_in(Place(side)) for side in self.sides}
        return {side: evaluate(self.rulebook, force) for side, force in forces.items() if force}

    @cached_property
    def forces(self) -> dict[str, GameForce]:
        """In the order of the sides. A side that has no force yet is left out."""
        if self.started:
            forces = started_forces(self.game)
        else:
            forces = {side: GameForce.of(verdict, side) for side, verdict in self.verdicts.items()}
        if self.agreement.is_mirror:
            forces = {
                side: replace(force, roster=force.roster | {"side_name": self.sides[side]})
                for side, force in forces.items()
            }
        if self.scores_by_unit:
            forces = {side: force.at_one_point_a_unit() for side, force in forces.items()}
        return {side: forces[side] for side in self.sides if side in forces}

    @cached_property
    def strengths(self) -> dict[str, Strength]:
        """Empty once started."""
        verdicts = {} if self.started else self.verdicts
        return {side: strength_of(verdict) for side, verdict in verdicts.items()}

    @cached_property
    def checks(self) -> tuple[PairCheck, ...]:
        """None once started, as they all passed then."""
        if self.started:
            return ()
        by_team = {s: self.platoons(s) for s in self.sides if Place(s) not in self.brought}
        return check_pair(self.agreement, self.sides, self.verdicts, by_team)

    @property
    def faults(self) -> list[str]:
        return [fault for check in self.checks for fault in check.faults]
