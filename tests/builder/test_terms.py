"""A run of changes of scenario or side is made to the force as it was before the first."""

from armies.catalogue import current_rulebook
from armies.engine.document import write_force
from tests.notation import document, platoon

TANKS = platoon("panzer-kompanie-paris", "3x panzer-ii regular")


def test_there_and_back_gives_the_very_force_even_with_a_platoon_that_went(player):
    tab, rulebook = player.open(player.save(document(TANKS))), current_rulebook()
    began = tab.force
    for scenario, side in reversed(rulebook.terms):
        tab.click("set_terms", scenario=scenario or "", side=side)
        assert {p.selector for p in tab.force.platoons} <= {
            *rulebook.terms[scenario, side].platoons
        }
    assert tab.force == began


def test_the_toast_says_what_went_and_undo_brings_it_back(player):
    tab = player.open(player.save(document(TANKS)))
    began = tab.force
    page = tab.click("set_terms", scenario="police-prefecture", side="german").text
    assert "touched: Panzer Kompanie Paris." in page
    tab.click("undo")
    assert tab.force == began


def test_an_edit_on_the_way_is_kept(tab):
    tab.click("set_terms", scenario="through-the-barricades", side="german")
    tab.click("name_platoon", index=1, name="Mine")
    tab.click("set_terms", scenario="", side="german")
    assert [platoon.name for platoon in tab.force.platoons] == ["", "Mine"]


def test_a_document_written_without_a_step_is_kept(tab):
    tab.click("set_terms", scenario="grand-palais", side="german")
    saved = tab.saved
    saved.document = write_force(saved.force) | {"name": "Mine"}
    saved.save()
    tab.click("set_terms", scenario="", side="german")
    assert tab.force.name == "Mine"
