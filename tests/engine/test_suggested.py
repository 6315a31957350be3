"""What is left of a completion's suggestions after each kind of edit."""

from dataclasses import replace

import pytest

from armies.engine.document import read_stored_force
from armies.engine.edits import force_settings, loadout, platoons, units
from armies.engine.resolve import resolve_force
from armies.engine.starting.suggested import Suggestions
from tests.notation import document, platoon

GIVEN = read_stored_force(
    document(platoon("sicherung-zug", "heer-infantry-squad id=own"), emplacements={"trench": 1})
)
COMPLETED = read_stored_force(
    document(
        platoon(
            "sicherung-zug",
            "heer-infantry-squad id=own men=8 lmg in=truck",
            "german-mmg-team id=team in=truck",
            "german-truck id=truck",
        ),
        platoon("sicherung-zug", "german-second-lieutenant id=officer", "panhard-178 id=car"),
        emplacements={"trench": 3, "sandbags": 1},
    )
)
SUGGESTIONS = Suggestions().after_completion(GIVEN, GIVEN, COMPLETED)


def test_with_no_edit_what_was_chosen_is_what_was_given(rulebook):
    assert Suggestions.from_json(SUGGESTIONS.as_json()) == SUGGESTIONS
    assert SUGGESTIONS.chosen(rulebook, COMPLETED) == GIVEN


@pytest.mark.parametrize(
    ("edit", "arguments", "kept"),
    [
        (force_settings.set_points, [500], [["own"]]),
        (units.remove_unit, ["truck"], [["own"]]),
        (platoons.remove_platoon, [0], []),
        (loadout.set_quality, ["car", "veteran"], [["own"], ["car"]]),
        (loadout.set_quality, ["team", "veteran"], [["own", "team", "truck"]]),
        (loadout.set_men, ["own", 7], [["own", "truck"]]),
        (units.set_ride, ["team", None], [["own", "team"]]),
        (units.move_unit, ["car", 0], [["own", "car"]]),
        (platoons.name_platoon, [1, "Zwei"], [["own"], ["officer", "car"]]),
    ],
)
def test_only_what_an_edit_touches_becomes_the_players(rulebook, edit, arguments, kept):
    force = edit(resolve_force(rulebook, COMPLETED), *arguments).force
    chosen = SUGGESTIONS.after_edit(COMPLETED, force).chosen(rulebook, force)
    assert [[unit.id for unit in each.units] for each in chosen.platoons] == kept
    assert chosen.emplacements == {"trench": 1}


def test_emplacements_whose_count_the_player_set_are_theirs(rulebook):
    force = replace(COMPLETED, emplacements={"trench": 2, "sandbags": 1})
    chosen = SUGGESTIONS.after_edit(COMPLETED, force).chosen(rulebook, force)
    assert chosen.emplacements == {"trench": 2}


def test_a_locked_unit_keeps_what_the_completion_gave_it(rulebook):
    chosen = replace(SUGGESTIONS, locked=frozenset({"own"})).chosen(rulebook, COMPLETED)
    assert chosen.units == [unit for unit in COMPLETED.units if unit.id in ("own", "truck")]
