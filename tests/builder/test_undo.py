from armies.services import forces


def test_undo_and_redo_walk_through_every_change(tab):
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


def test_a_new_change_ends_what_could_be_redone(tab):
    tab.click("set_points", points=1)
    tab.click("undo")
    tab.click("set_points", points=2)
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
