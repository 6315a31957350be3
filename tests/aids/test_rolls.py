from scenarios.aids.rolls import Roll

from .test_odds import attempt


def test_a_slide_asks_for_its_direction_and_then_its_distance():
    roll = Roll(attempt("rubble")).add([4])
    assert roll.wanted.label == "Direction"
    assert roll.wanted.faces == ("Left", "Left", "Right", "Right", "Back", "Back")
    assert roll.add([5]).wanted.label == "Distance"
    whole = roll.add([5, 2])
    assert [further.result for further in whole.throws[0].further] == ["Back", '2"']
    assert whole.wanted is None


def test_a_tank_that_bellies_out_rolls_only_its_distance():
    roll = Roll(attempt("rubble")).add([2]).finish()
    assert [further.follow_up.slug for further in roll.throws[0].further] == ["distance"]


def test_each_animal_has_a_die_of_its_own():
    roll = Roll(attempt("circus-animals", "animals=3")).add([1, 6])
    assert roll.wanted.label == "Animal 3"
    tally = roll.add([5]).tally
    assert [(outcome.slug, count) for outcome, count in tally] == [("left", 1), ("right", 2)]


def test_rolling_the_rest_keeps_the_real_dice():
    dice = Roll(attempt("circus-animals")).add([3, 1]).finish().dice
    assert (dice[:2], len(dice)) == ([3, 1], 6)


def test_rolled_dice_show_all_six_faces_and_no_other():
    hits = Roll(attempt("crowd-confusion", "hits=12"))
    assert {face for _ in range(50) for face in hits.finish().dice} == {1, 2, 3, 4, 5, 6}
