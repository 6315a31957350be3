import pytest

from armies.common.serializers import validated
from armies.engine.document import DocumentError
from scenarios.companions.dinant.core.actions import BattleActions
from scenarios.companions.dinant.core.pools import Pools
from scenarios.companions.dinant.core.results import Bands, odds
from scenarios.companions.dinant.core.state import BattleState
from scenarios.companions.dinant.serializers import DinantBandsSerializer, NewDinantFightSerializer

from .examples import BANDS, FIRST_ATTACK, GUN, SECOND_ATTACK, attack, french_attack, stack, unit


def fought(combat, bands=None):
    battle = BattleActions(BattleState(bands=bands and Bands(**bands)), Pools.shuffled())
    battle.fight(**validated(NewDinantFightSerializer, combat))
    return battle


def attack_chances(combat, bands=None):
    return list(odds(fought(combat).state.fight.combat, bands))[1].chances


def results(combat, bands=None):
    return {result.shot.roll: result for result in fought(combat, bands).state.fight.results}


@pytest.mark.parametrize(
    ("combat", "roll", "quality", "value", "category"),
    [
        (FIRST_ATTACK, "first_shot", 10, 6, 1),
        (FIRST_ATTACK, "attack", 9, 10, 3),
        (FIRST_ATTACK, "reply", 10, 11, 2),
        (SECOND_ATTACK, "attack", 8, 9, 2),
        (SECOND_ATTACK, "reply", 9, 5, 1),
    ],
)
def test_the_examples_of_play_need_no_bands(combat, roll, quality, value, category):
    result = results(combat)[roll]
    assert (result.shot.quality, result.value, result.category) == (quality, value, category)


def test_the_sum_is_spelled_out():
    result = results(FIRST_ATTACK)["attack"]
    assert str(result.sum) == (
        "6 (die) + 3 (3/66) + 3 (2/66) − 1 (target in village) − 1 (target in woods) = 10"
    )
    assert result.explanation == (
        "10 against 17 GRCA’s quality of 9 is a margin of 1. That is category 2. "
        "The natural 6 makes it category 3."
    )


@pytest.mark.parametrize(
    ("firer", "own", "target", "theirs", "conditions", "modifier"),
    [
        ({}, [], {}, ["village"], {}, -1),
        ({}, [], {}, ["woods"], {}, -1),
        ({}, [], {}, ["town"], {}, -2),
        ({}, [], {}, [], {"meuse": True}, -2),
        ({}, [], {}, [], {"night": True}, -2),
        ({}, [], {}, [], {"reaction": True}, 1),
        ({"kind": "battalion"}, ["town"], {}, [], {}, -2),
        ({"kind": "tank"}, ["town"], {}, [], {}, -2),
        ({"kind": "tank"}, [], {}, ["town"], {}, -2),
        ({}, ["town"], {}, [], {}, 0),
        ({"colour": "red"}, [], {"kind": "tank"}, [], {}, 4),
        ({"colour": "white"}, [], {"kind": "tank"}, [], {}, -2),
        ({"colour": "red"}, [], {}, [], {}, 0),
        ({"isolated": True}, [], {}, [], {}, -2),
    ],
)
def test_each_modifier_of_two_firing_units(firer, own, target, theirs, conditions, modifier):
    combat = {
        "side": "french",
        "attacker": stack(unit("A", 0, 9, **firer), unit("B", 0, **firer), terrain=own),
        "defender": stack(unit("C", 0, 9, **target), terrain=theirs),
    }
    assert results(combat | conditions)["attack"].shot.total == modifier


@pytest.mark.parametrize(("given", "modifier"), [(-3, -3), ("−3", -3), ("+2", 2)])
def test_a_stack_may_have_a_modifier_of_the_players_own(given, modifier):
    combat = attack()
    combat["attacker"]["modifier"] = given
    assert results(combat)["attack"].margin == 1 + modifier


@pytest.mark.parametrize(
    ("margin", "die", "category"),
    [(-1, 3, 1), (0, 3, 2), (2, 3, 2), (3, 3, 3), (6, 3, 4), (8, 3, 4), (9, 3, 5),
     (-1, 6, 2), (9, 6, 5), (3, 1, 2), (-1, 1, 1)],
)  # fmt: skip
def test_the_bands_and_a_natural_die_give_the_category(margin, die, category):
    assert results(attack(margin, die), BANDS)["attack"].category == category


@pytest.mark.parametrize("margin", [0, 2, 12])
def test_any_other_margin_has_no_category_without_bands(margin):
    result = results(attack(margin))["attack"]
    assert (result.margin, result.category) == (margin, None)


@pytest.mark.parametrize(("margin", "die", "category"), [(1, 3, 1), (-1, 3, 1), (9, 6, 4)])
def test_tactical_superiority_takes_one_category_off(margin, die, category):
    battle = fought(french_attack(margin, die), BANDS)
    battle.play_superiority("attack")
    assert battle.state.fight.results[0].category == category


@pytest.mark.parametrize(
    "change",
    [
        {"no_first_shot": True},
        {"attacker": stack(unit("7 MC", 1, 9), unit("3/66", 3, kind="tank"))},
        {"defender": stack(unit("17 GRCA", 3, 9))},
    ],
)
def test_a_first_shot_needs_a_tank_point_unit_and_a_gun_that_fires(change):
    assert list(results(FIRST_ATTACK | change | {"dice": {}})) == ["attack", "reply"]


def test_reaction_fire_has_no_reply():
    assert list(results(FIRST_ATTACK | {"reaction": True, "dice": {}})) == ["attack"]


def test_a_first_shot_lays_its_chit_on_the_point_unit_alone():
    battle = fought(FIRST_ATTACK | {"dice": {"first_shot": 6, "attack": 2, "reply": 2}})
    battle.settle()
    assert [(chit.colour, chit.units) for chit in battle.state.chits] == [("green", ["3/66"])]


def test_a_first_shot_that_eliminates_stops_the_combat():
    battle = fought(FIRST_ATTACK | {"defender": stack(GUN | {"factor": 20, "quality": 1})}, BANDS)
    battle.settle()
    assert battle.state.fight.stopped
    assert ([unit.name for unit in battle.state.eliminated], battle.state.chits) == (["3/66"], [])


def test_dice_that_are_left_out_are_rolled():
    entered, rolled = validated(NewDinantFightSerializer, attack(dice={"reply": 2})), []
    for _ in range(200):
        battle = BattleActions(BattleState(), Pools.shuffled())
        battle.fight(**entered)
        rolled.append({result.shot.roll: result for result in battle.state.fight.results})
    assert {each["attack"].die for each in rolled} == {1, 2, 3, 4, 5, 6}
    assert {(each["reply"].die, each["reply"].rolled) for each in rolled} == {(2, False)}


def test_the_odds_say_which_faces_need_the_bands():
    chances = attack_chances(FIRST_ATTACK)
    assert {c.category: c.faces for c in chances if c.faces} == {1: [1, 2, 3, 4], 3: [6], None: [5]}


def test_with_bands_the_odds_cover_every_face():
    chances = attack_chances(FIRST_ATTACK, Bands(**BANDS))
    assert [chance.percent for chance in chances] == [67, 17, 17, 0, 0]


@pytest.mark.parametrize(
    "change",
    [{"category_2": 2}, {"category_2": -1}, {"category_3": 1}, {"category_4": 3},
     {"category_5": 6}, {"category_5": None}, {"category_3": "three"}],
)  # fmt: skip
def test_impossible_bands_are_refused_by_field(change):
    with pytest.raises(DocumentError) as refusal:
        validated(DinantBandsSerializer, BANDS | change)
    assert [fault.path for fault in refusal.value.faults] == list(change)
