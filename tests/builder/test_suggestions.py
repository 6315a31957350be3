"""Locking, excluding and swapping, and what a completion says that it did."""

import json
from collections import Counter

import pytest

from armies.engine.collection import Collection, usage_of
from armies.engine.document import write_force
from armies.engine.force import Force
from armies.engine.starting import start_force
from armies.models import SavedForce
from armies.services import forces
from tests.notation import sicherung
from tests.players import Player
from tests.pseudo_locale import accented, pseudo_language

FEW = {"figures": {"german": {"rifle": 14, "smg": 2}}, "models": {"panhard-178": 1}}


@pytest.fixture
def completed(player):
    """A Panhard of the player's in a platoon of suggestions."""
    document = sicherung("panhard-178 id=mine", points=700)
    del document["platoons"][0]["units"][:3]
    tab = player.open(player.save(document))
    tab.click("complete", style="balanced")
    return tab


def started(player, rulebook, scenario, side, points=1000):
    force = start_force(rulebook, Force(side, points, scenario=scenario))
    return player.open(player.save(write_force(force)))


def suggested(tab):
    return forces.suggestions_of(tab.saved).replaceable(tab.force)


def squad_of(tab):
    return next(unit for unit in tab.force.units if unit.slug.endswith("squad"))


def toast(response):
    return response.text.partition('id="notice"')[2]


def test_an_edit_makes_that_unit_the_players_and_no_other(completed):
    tab, squad, before = completed, squad_of(completed), suggested(completed)
    tab.click("name_force", name="Mine")
    assert suggested(tab) == before
    tab.click("name_unit", id=squad.id, name="Hans")
    assert suggested(tab) == before - {squad.id, squad.rides_in}
    assert "Another balanced force" in tab.player.get(tab.url).text
    force = tab.force
    tab.click("complete", style="balanced")
    assert tab.force != force
    assert [unit.id for unit in tab.force.units if unit.name == "Hans"] == [squad.id]
    assert tab.force.name == "Mine"


def test_a_locked_unit_stays_with_its_ride_until_it_is_unlocked(player, rulebook):
    tab = started(player, rulebook, "police-prefecture", "german", 600)
    tab.click("complete", style="infantry")
    squad = next(u for u in tab.force.units if u.slug.endswith("squad") and u.rides_in)
    [truck] = (unit for unit in tab.force.units if unit.id == squad.rides_in)
    for _ in range(2):
        tab.click("lock", id=squad.id, on=1)
    assert tab.saved.undos == 2
    assert tab.click("swap", id=truck.id).status_code == 422
    for style in ("armour", "historical"):
        tab.click("complete", style=style)
        assert squad in tab.force.units
        assert truck in tab.force.units
    tab.click("lock", id=squad.id, on="")
    assert {squad.id, truck.id} <= suggested(tab)


def test_an_excluded_unit_is_not_proposed_until_it_is_allowed_again(completed):
    tab, slug = completed, squad_of(completed).slug
    for _ in range(2):
        tab.click("exclude", slug=slug, on=1)
    assert tab.saved.excluded == [slug]
    assert "Allow again" in tab.player.get(tab.url).text
    for style in ("infantry", "balanced"):
        assert tab.click("complete", style=style).status_code == 200
        assert slug not in {unit.slug for unit in tab.force.units}
    tab.click("exclude", slug=slug, on="")
    assert tab.saved.excluded == []
    assert tab.click("exclude", slug="no-such-unit", on=1).status_code == 422


def test_locks_and_exclusions_follow_undo_redo_and_the_owners_copy(completed, player):
    tab, id = completed, squad_of(completed).id

    def state(saved):
        return saved.style, saved.suggestions, saved.excluded

    states = [state(tab.saved)]
    for do, fields in (("lock", {"id": id}), ("exclude", {"slug": "panther"})):
        stale = player.open(tab.saved)
        tab.click(do, on=1, **fields)
        states.append(state(tab.saved))
        assert stale.click(do, on="", **fields).status_code == 409
    assert len(set(map(json.dumps, states))) == 3
    for do, step in (("undo", 1), ("undo", 0), ("redo", 1), ("redo", 2)):
        tab.click(do)
        assert state(tab.saved) == states[step]
    copy = player.open(forces.copy(player.owner, tab.saved))
    copy.click("lock", id=id, on="")
    copy.click("undo")
    assert state(copy.saved) == states[2]
    assert state(forces.copy(Player().owner, tab.saved)) == ("", {}, [])


@pytest.mark.parametrize("first", ["complete", "name_force"])
def test_a_completion_that_an_earlier_release_stored_can_be_asked_for_again(completed, first):
    tab, before = completed, suggested(completed)
    SavedForce.objects.update(suggestions={})
    tab.saved.steps.update(suggestions={})
    assert suggested(tab) == before
    force = tab.force
    tab.click(first, style="balanced", name="Mine")
    assert tab.force != force
    assert suggested(tab) == {unit.id for unit in tab.force.units} - {"mine"}


def test_an_earlier_release_replaced_the_units_of_a_named_platoon_too(player, rulebook):
    tab = started(player, rulebook, "gates-of-paris", "french", 1500)
    tab.click("complete", style="balanced")
    first = tab.saved.steps.get(position=0)
    first.document["platoons"][0]["name"] = "Dronne"
    first.save()
    SavedForce.objects.update(suggestions={})
    assert suggested(tab) == {unit.id for unit in tab.force.units}


def test_a_force_that_is_replaced_whole_keeps_no_lock_for_another_unit(completed):
    tab = completed
    tab.click("lock", id=squad_of(tab).id, on=1)
    forces.save(tab.saved, tab.force, forces.REPLACED)
    assert not forces.suggestions_of(tab.saved).locked and not suggested(tab)


def test_the_points_that_an_edit_frees_can_be_spent_with_the_rest_kept(completed):
    tab = completed
    assert 'id="spend"' not in tab.player.get(tab.url).text
    assert 'id="spend"' in tab.click("set_points", points=850).text
    before = {(unit.id, unit.slug) for unit in tab.force.units}
    tab.click("complete", style="balanced", keep=1)
    assert before <= {(unit.id, unit.slug) for unit in tab.force.units}
    assert suggested(tab) == {unit.id for unit in tab.force.units} - {"mine"}
    assert 'id="spend"' not in tab.player.get(tab.url).text


def test_replaced_starting_units_are_named_in_the_toast_and_after_it(player, rulebook):
    tab = started(player, rulebook, "gates-of-paris", "french")
    tab.click("exclude", slug="m8-greyhound", on=1)
    count = Counter(unit.slug for unit in tab.force.units)["m8-greyhound"]
    name = f"{count}× {rulebook.unit_types['m8-greyhound'].name}"
    assert name in toast(tab.click("complete", style="historical"))
    tab.click("name_force", name="Mine")
    assert f"<li>{name}</li>" in player.get(tab.url).text.partition(">Replaced<")[2]
    assert "touched" not in toast(tab.click("complete", style="historical"))


@pytest.mark.parametrize("do", ["name_platoon", "note_platoon"])
def test_a_platoon_with_a_name_or_a_note_keeps_its_starting_units(player, rulebook, do):
    tab = started(player, rulebook, "gates-of-paris", "french", 1500)
    tab.click(do, index=0, name="Dronne", notes="First in")
    before = [(unit.id, unit.slug) for unit in tab.force.platoons[0].units]
    for _ in range(2):
        tab.click("complete", style="armour")
        assert [(u.id, u.slug) for u in tab.force.platoons[0].units][: len(before)] == before


def test_another_drops_a_suggested_platoon_that_a_new_scenario_does_not_allow(player, rulebook):
    tab = started(player, rulebook, "police-prefecture", "german")
    tab.click("complete", style="historical")
    assert (
        "not allowed here" in tab.click("set_terms", scenario="gates-of-paris", side="german").text
    )
    assert tab.click("complete", style="historical").status_code == 200


def test_a_swap_leaves_a_suggestion_and_is_one_step(completed):
    tab, squad, force = completed, squad_of(completed), completed.force
    assert "Changed " in toast(tab.click("swap", id=squad.id))
    assert [unit.slug != squad.slug for unit in tab.force.units if unit.id == squad.id] == [True]
    assert suggested(tab) == {unit.id for unit in tab.force.units} - {"mine"}
    tab.click("undo")
    assert tab.force == force


def test_the_builder_completes_from_the_collection_and_keeps_the_notes_in_any_language(player):
    player.own(**FEW)
    tab = player.open(player.save(sicherung("panzer-35r", points=1500)))
    reply = tab.click("complete", style="balanced")
    assert {unit.slug for unit in tab.force.units if unit.men is None} <= {
        "panhard-178",
        "panzer-35r",
        "german-second-lieutenant",
    }
    notes = forces.suggestions_of(tab.saved).report.notes
    assert any("borrow" in str(note) for note in notes)
    assert "borrow" in toast(reply)
    assert [note for note in notes if isinstance(note, str)] == []
    with pseudo_language():
        assert accented("borrow") in " ".join(map(str, notes))


def test_historical_is_first_and_the_default_only_where_the_terms_have_it(player, rulebook, tab):
    scenario = started(player, rulebook, "grand-palais", "german")
    assert "do=complete&amp;style=historical" in player.get(scenario.url).text
    assert "historical" not in player.get(f"{tab.url}?panel=styles").text
    assert tab.click("complete", style="historical").status_code == 422
    page = player.get("/new/grand-palais/german/").text
    assert page.index('value="historical"') < page.index('value="balanced"')
    assert "historical" not in player.get("/new/german/").text


@pytest.mark.parametrize(("asked", "shown"), [("640", "640"), ("-1", "1000"), ("x", "1000")])
def test_the_start_page_takes_its_points_from_a_link(client, db, asked, shown):
    assert f'name="points" value="{shown}"' in client.get(f"/new/german/?points={asked}").text


def test_the_start_page_keeps_to_the_collection_until_it_is_turned_off(player):
    url, typed = "/new/german/", {"points": 900, "name": "Wache", "selector": "sicherung-zug"}
    typed["setting"] = "paris"
    assert "my collection" not in player.get(url).text
    player.own(**FEW)
    assert "Turn off my collection" in player.get(url).text
    page = player.post(url, typed | {"style": "armour"}, follow=True)
    resolved = page.context["screen"].evaluation.verdict.resolved
    assert not usage_of(Collection(**FEW), resolved).to_borrow
    assert "collection" in " ".join(map(str, page.context["messages"]))
    assert ">Replaced<" not in page.text
    for _ in range(2):
        page = player.post(url, typed | {"collection": "off"})
        assert "Turn on my collection" in page.text
        assert 'value="Wache"' in page.text
    assert SavedForce.objects.count() == 1
    page = player.post(url, typed | {"style": "armour"}, follow=True)
    assert page.context["screen"].evaluation.verdict.points >= 895
