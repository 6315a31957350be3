"""A side brings its force, whole or a platoon from each team-mate. What it replaces is kept."""

from dataclasses import replace
from typing import Any

from django.db import transaction

from armies.common.conflicts import ConflictError, refuse_if_stale
from armies.engine.document import write_force
from armies.engine.edits import summaries
from armies.engine.force import Force
from armies.engine.generator import Completed
from armies.engine.translation import gettext as _, gettext_lazy
from armies.models import Link, Owner, SavedForce
from armies.services import forces as saved_forces, tokens
from armies.services.completion import save_completed

from ...models import Attachment, Game
from ...multiplayer.digests import digest
from ...multiplayer.links import Player, acting
from ..core.agreement import Place
from ..setup_state import GameSetup

MAX_REPLACED = 6
FROZEN = gettext_lazy("The game has started, so its forces are frozen.")


def attach(
    player: Player[Game],
    force: Force,
    saved: SavedForce | None = None,
    seen: str | None = None,
    platoon: int = 0,
) -> None:
    """With `saved`, the game follows that force's edits until it starts."""
    with player.acting():
        state, place = GameSetup(player.game), Place(player.side, platoon)
        if saved and state.followed.get(place) == saved:
            return
        check_can_attach(state, place, seen)
        if (saved or platoon) and (why := why_not(state, place, force, saved)):
            raise ConflictError(_("That force can't be attached. {why}", why=why))
        if platoon and not force.team_platoon:
            force = replace(force, team_platoon=force.platoons[0].selector)
            if saved:
                saved_forces.save(saved, force, summaries.TEAM_PLATOON)
        _put(state, place, write_force(force), saved)
        if saved:
            _note_attachment(player, saved)


@transaction.atomic
def attach_new(
    player: Player[Game],
    owner: Owner,
    force: Force,
    seen: str | None,
    completed: Completed | None = None,
    style: str = "",
    platoon: int = 0,
) -> SavedForce:
    """It joins the owner's forces too, unless it is refused. `completed` is what it grew into."""
    saved = saved_forces.start(owner, force)
    if completed:
        save_completed(saved, force, completed, style, is_new=True)
    attach(player, saved.force, saved, seen, platoon)
    return saved


def restore(player: Player[Game], id: str, seen: str | None = None) -> None:
    """Brings back a replaced force. The game follows it again if it may."""
    with player.acting():
        state = GameSetup(player.game)
        kept = next((each for each in state.replaced(player.side) if each["id"] == id), None)
        if kept is None:
            gone = _("That force is back already, or is no longer kept.")
            raise ConflictError(str(FROZEN) if state.started else gone)
        place = Place(player.side, kept["platoon"])
        check_can_attach(state, place, seen)
        saved = SavedForce.objects.filter(pk=kept["saved"], deleted=None).first()
        if saved and not _can_follow_again(state, place, saved, kept["force"]):
            saved = None
        force = saved.document if saved else kept["force"]
        _put(state, place, force | {"points": player.game.points}, saved, restored=id)


def _can_follow_again(
    state: GameSetup, place: Place, saved: SavedForce, kept: dict[str, Any]
) -> bool:
    """A team-mate's later work on their platoon comes back. Other later edits may be private."""
    if saved in state.followed.values():
        return False
    if place.platoon and saved.force.team_platoon:
        return not why_not(state, place, saved.force, saved)
    return bool(saved.document == kept)


def stop_following(game: Game, side: str) -> None:
    """Whoever held a replaced link can no longer change the game by editing their force."""
    with acting(game):
        state = GameSetup(game)
        for place, saved in state.followed.items():
            if place.side == side:
                game.document["forces"][place.key] = saved.document
                del game.document["saved"][place.key]
        for kept in state.replaced(side):
            kept["saved"] = None


def check_can_attach(state: GameSetup, place: Place, seen: str | None) -> None:
    """`seen` is the place's choice of force as the player's page had it."""
    if state.started:
        raise ConflictError(str(FROZEN))
    if place.platoon > len(state.selectors(place.side)):
        message = _("This side has no platoon {number} for a team-mate to bring.")
        raise ConflictError(message.format(number=place.platoon))
    message = _("Your side’s force has just been chosen on another page, so it was not replaced.")
    refuse_if_stale(seen, state.choice_of(place), message)


def why_not(state: GameSetup, place: Place, force: Force, saved: SavedForce | None) -> str:
    """Empty if it can be attached. Its points and problems can be put right afterwards."""
    rulebook = state.rulebook
    if force.side != state.agreement.fielded_by(place.side):
        return _("It is for the {side} side.", side=rulebook.side(force.side).name)
    if force.scenario != state.agreement.scenario:
        return _("It is built for {game}.", game=rulebook.terms_for(force).name)
    if not place.platoon:
        return _("It is only one platoon of a team.") if force.team_platoon else ""
    selector = rulebook.selectors[state.selector_of(place)]
    if [platoon.selector for platoon in force.platoons] != [selector.slug]:
        return _("It must hold {platoon}, and no other.", platoon=selector.a_noun)
    if any(other.platoon and each == saved for other, each in state.followed.items()):
        return _("It is already another of the side’s platoons.")
    return ""


def _put(
    state: GameSetup,
    place: Place,
    force: dict[str, Any],
    saved: SavedForce | None,
    restored: str = "",
) -> None:
    """A whole force replaces all that the side has. A platoon leaves the others in the game."""
    side, forces, followed = place.side, state.document["forces"], state.document["saved"]
    others = state.platoons(side) if place.platoon and Place(side) in state.brought else []
    kept = [each for each in state.replaced(side) if each["id"] != restored]
    for old, document in state.brought.items():
        if old.side == side and (old.platoon in (0, place.platoon) or not place.platoon):
            del forces[old.key]
            source = followed.pop(old.key, None)
            id = digest([old.platoon, document])
            kept = [each for each in kept if each["id"] != id]
            kept.insert(0, {"id": id, "platoon": old.platoon, "force": document, "saved": source})
    for number, other in enumerate(others, 1):
        if other:
            forces[Place(side, number).key] = write_force(other)
    forces[place.key] = force
    if saved:
        followed[place.key] = str(saved.pk)
    kept = [each for each in kept if (each["platoon"], each["force"]) != (place.platoon, force)]
    state.document.setdefault("replaced", {})[side] = _within_limit(kept)


def _within_limit(kept: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Drops first those that are in someone's "My forces", then the oldest, and never the last."""
    earlier = sorted(kept[1:], key=lambda each: each["saved"] is not None)[: MAX_REPLACED - 1]
    return kept[:1] + [each for each in kept[1:] if each in earlier]


def _note_attachment(player: Player[Game], saved: SavedForce) -> None:
    # The host may have replaced the link while this waited for the game's lock.
    if not (link := Link.objects.filter(digest=tokens.digest(player.token)).first()):
        raise ConflictError(_("This link no longer works"))
    Attachment.objects.update_or_create(force=saved, link=link)
