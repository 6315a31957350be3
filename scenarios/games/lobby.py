"""What a game's page shows before the start."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import Q

from armies.engine.document import read_stored_force
from armies.engine.evaluate import evaluate
from armies.engine.resolve import resolve_force
from armies.engine.verdict import Verdict
from armies.models import Owner, SavedForce

from .core.agreement import Place
from .services.attaching import why_not
from .setup_state import GameSetup

MAX_FORCES_OFFERED = 8


@dataclass(frozen=True, slots=True)
class OwnForce:
    """One of the visitor's. `why_not` is empty if it can be attached."""

    saved: SavedForce
    verdict: Verdict
    why_not: str


@dataclass(frozen=True, slots=True)
class ReplacedForce:
    """`choice` names the force that it would replace in its turn."""

    id: str
    platoon: int
    verdict: Verdict
    choice: str


class LobbyPlace:
    """A side's whole force, or one team-mate's platoon."""

    def __init__(self, side: "LobbySide", platoon: int) -> None:
        self.side, self.state, self.platoon = side, side.state, platoon
        self.place = Place(side.slug, platoon)

    @property
    def selector(self) -> str:
        return self.state.selector_of(self.place)

    @property
    def selector_name(self) -> str:
        return self.state.rulebook.selectors[self.selector].name

    @cached_property
    def verdict(self) -> Verdict | None:
        if not self.platoon:
            return self.state.verdicts.get(self.side.slug)
        force = self.state.force_in(self.place)
        return evaluate(self.state.rulebook, force) if force else None

    @property
    def name(self) -> str:
        """What its builder called the force or the platoon, if anything."""
        force = self.verdict and self.verdict.resolved.force
        names = [force.name, *(platoon.name for platoon in force.platoons)] if force else []
        return next(filter(None, names), "")

    @cached_property
    def choice(self) -> str:
        return self.state.choice_of(self.place)

    @property
    def is_followed(self) -> bool:
        return self.place in self.state.followed

    @property
    def own(self) -> SavedForce | None:
        """Its saved force, if the visitor can edit that."""
        saved, owner = self.state.followed.get(self.place), self.side.owner
        return (
            saved if saved and owner and saved.owner_id == owner.pk and not saved.deleted else None
        )

    @cached_property
    def _own_forces(self) -> list[OwnForce]:
        return [
            OwnForce(saved, verdict, why_not(self.state, self.place, verdict.resolved.force, saved))
            for saved, verdict in self.side.own_forces
            if saved != self.own
        ]

    @property
    def attachable(self) -> list[OwnForce]:
        """Without those that are offered back as replaced."""
        kept = [(each["saved"], each["force"]) for each in self.state.replaced(self.side.slug)]
        suited = (each for each in self._own_forces if not each.why_not)
        return [each for each in suited if (str(each.saved.pk), each.saved.document) not in kept]

    @property
    def unattachable(self) -> list[OwnForce]:
        return [each for each in self._own_forces if each.why_not]


class LobbySide:
    """As `owner` sees it."""

    def __init__(self, state: GameSetup, slug: str, owner: Owner | None = None) -> None:
        self.state, self.slug, self.owner = state, slug, owner
        self.name, self.players = state.sides[slug], state.players[slug]
        agreed = resolve_force(state.rulebook, state.agreement.empty_force(slug))
        self.allowance, self.bonus = agreed.allowance, agreed.bonus
        self.strength = state.strengths.get(slug)
        self.whole = LobbyPlace(self, 0)
        self.platoons = [LobbyPlace(self, n) for n in range(1, len(state.selectors(slug)) + 1)]

    @property
    def is_waiting(self) -> bool:
        """For a team-mate's platoon."""
        is_whole = Place(self.slug) in self.state.brought
        return not is_whole and not all(each.verdict for each in self.platoons)

    @property
    def spent(self) -> int:
        return self.whole.verdict.points if self.whole.verdict else 0

    @property
    def left(self) -> int:
        return max(self.allowance - self.spent, 0)

    @property
    def over(self) -> int:
        return max(self.spent - self.allowance, 0)

    @cached_property
    def replaced(self) -> list[ReplacedForce]:
        places = [self.whole, *self.platoons]
        return [
            ReplacedForce(kept["id"], kept["platoon"], self._judged(kept["force"]), place.choice)
            for kept in self.state.replaced(self.slug)
            for place in places
            if place.platoon == kept["platoon"]
        ]

    @cached_property
    def own_forces(self) -> list[tuple[SavedForce, Verdict]]:
        """The visitor's latest for this side of this game, and then their latest others."""
        recent = SavedForce.objects.filter(owner=self.owner, deleted=None).order_by("-updated")
        agreed = self.state.agreement.empty_force(self.slug)
        suited = Q(document__side=agreed.side, document__scenario=agreed.scenario)
        return [
            (saved, self._judged(saved.document))
            for forces in (recent.filter(suited), recent.exclude(suited))
            for saved in forces[:MAX_FORCES_OFFERED]
        ]

    def _judged(self, document: dict[str, Any]) -> Verdict:
        return evaluate(self.state.rulebook, read_stored_force(document))
