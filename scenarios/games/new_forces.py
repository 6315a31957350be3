"""A new force for one place in a game: started, copied or generated."""

from dataclasses import replace

from armies.engine.collection import Collection
from armies.engine.force import Force
from armies.engine.generator import Completed
from armies.engine.starting import start_force, without_untouched
from armies.engine.teams import to_propose
from armies.services.completion import complete_afresh

from .core.agreement import Place
from .setup_state import GameSetup


def empty_force(state: GameSetup, place: Place) -> Force:
    empty = state.agreement.force_to_generate(state.rulebook, place.side)
    if not place.platoon:
        return empty
    return replace(empty, team_platoon=state.selector_of(place), team_mates=state.team_mates(place))


def started_force(state: GameSetup, place: Place) -> Force:
    """With its compulsory units."""
    empty = replace(empty_force(state, place), platoons=())
    selector = state.agreement.selector_for(state.rulebook, place.side)
    started = start_force(state.rulebook, to_propose(state.rulebook, empty), selector)
    return replace(started, team_mates=empty.team_mates)


def generated_force(
    state: GameSetup, place: Place, style: str, collection: Collection | None
) -> tuple[Force, Completed]:
    """What the generator was given, and what it made of that. Raises NoLegalForceError."""
    given = without_untouched(state.rulebook, started_force(state, place))
    return given, complete_afresh(state.rulebook, given, style, collection)
