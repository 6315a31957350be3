import pytest

from armies.models import Step
from armies.services import forces, revisions
from tests.notation import sicherung

from .test_fixes import fixes_on


@pytest.fixture(autouse=True, params=[forces.WHOLE_STEP_BYTES, 0], ids=["whole", "patches"])
def whole_step_bytes(request, monkeypatch):
    monkeypatch.setattr(forces, "WHOLE_STEP_BYTES", request.param)


def test_undo_and_redo_move_through_every_change(tab):
    seen = [tab.force]
    for do, fields in [("remove_unit", {"id": "u2"}), ("remove_platoon", {"index": 0})]:
        tab.click(do, **fields)
        seen.append(tab.force)
    for do, expected in [("undo", 1), ("undo", 0), ("redo", 1), ("redo", 2)]:
        tab.click(do)
        assert tab.force == seen[expected]


def test_undo_says_what_it_undid(tab):
    tab.click("remove_unit", id="u1")
    assert "Undone: Removed Second Lieutenant." in tab.click("undo").text


def test_steps_store_codes_and_no_sentence(player):
    tab = player.open(player.save(sicherung("heer-infantry-squad veteran", points=500)))
    tab.click(**fixes_on(player.get(tab.url))[0])
    tab.click("remove_unit", id="u4")
    tab.click("complete", style="armour")
    started, fixed, removed, completed = (s.message for s in tab.saved.steps.order_by("position"))
    assert started == {"code": "step.started", "values": {}}
    assert "code" in fixed["values"]["fix"]
    assert "Removed" not in str(removed)
    assert completed["values"] == {"style": {"code": "style.armour", "values": {}}}
    assert "Undone: Completed the force in the armour style." in tab.click("undo").text
    tab.click("undo")
    assert "Undone: Fixed: Make it regular." in tab.click("undo").text


def test_a_step_that_an_earlier_release_stored_keeps_its_text(tab):
    tab.click("set_points", points=1)
    Step.objects.update(summary="Gave {up} 100%")
    assert "Undone: Gave {up} 100%." in tab.click("undo").text


def test_a_new_change_ends_what_could_be_redone(tab):
    tab.click("set_points", points=1)
    tab.click("undo")
    tab.click("set_points", points=2)
    assert tab.saved.steps.count() == 2
    assert "nothing to redo" in tab.click("redo").text
    tab.click("undo")
    assert tab.force.points == 2000


def test_a_click_that_changes_nothing_is_not_a_step(tab):
    tab.click("set_points", points=2000)
    assert "nothing to undo" in tab.click("undo").text


def test_history_is_pruned_to_its_depth(tab, monkeypatch):
    monkeypatch.setattr(forces, "UNDO_DEPTH", 3)
    for points in range(1, 7):
        tab.click("set_points", points=points)
    assert tab.saved.steps.count() == 4
    assert [tab.click("undo").status_code for _ in range(4)] == [200, 200, 200, 422]
    assert tab.force.points == 3


def test_whole_steps_of_an_earlier_release_mix_with_new_ones(tab):
    for points in (1, 2, 3):
        tab.click("set_points", points=points)
    for step in list(tab.saved.steps.order_by("position")):
        Step.objects.filter(pk=step.pk).update(document=step.document, patch=None)
    tab.click("undo")
    tab.click("set_points", points=4)
    tab.click("set_points", points=5)
    steps = tab.saved.steps.order_by("position")
    assert [step.document["points"] for step in steps] == [2000, 1, 2, 4, 5]
    for do, points in [("undo", 4), ("undo", 2), ("undo", 1), ("redo", 2), ("redo", 4)]:
        tab.click(do)
        assert tab.force.points == points


def test_a_program_that_writes_the_document_spoils_no_step(player, tab):
    tab.click("remove_unit", id="u1")
    documents = [step.document for step in tab.saved.steps.order_by("position")]
    revisions.write(tab.saved, document=sicherung("panther", name="Theirs"))
    tab = player.open(tab.saved)
    tab.click("set_points", points=1)
    for document in reversed(documents):
        tab.click("undo")
        assert tab.saved.document == document


def test_a_force_may_grow_and_shrink_between_whole_steps_and_patches(tab):
    for notes in ("a" * 5000, "b" * 5000, "c", "d", "e" * 5000, "f"):
        tab.click("note_force", notes=notes)
    for _each in range(4):
        tab.click("undo")
    tab.click("note_force", notes="g")
    steps = tab.saved.steps.order_by("position")
    assert [step.document.get("notes") for step in steps] == [None, "a" * 5000, "b" * 5000, "g"]
