"""What makes a generated force look like a player's, over every side at ordinary points."""

from itertools import product
from statistics import mean

import pytest

from armies.engine.force import Force
from armies.engine.generator import complete
from armies.engine.generator.weights import is_anti_tank
from armies.engine.vocabulary import ARMOUR

# The historical style follows its scenario instead: see test_historical.py.
STYLES = ("balanced", "infantry", "armour")

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def lists(rulebook):
    """Each as its style and its resolved force."""
    games = enumerate(product(rulebook.terms, STYLES, (1000, 1250, 1500)))
    return [
        (
            style,
            complete(
                rulebook, Force(side, points, scenario=scenario), seed, style
            ).verdict.resolved,
        )
        for seed, ((scenario, side), style, points) in games
    ]


def of_kind(resolved, *kinds):
    return [unit for unit in resolved.units.values() if unit.unit_type.kind in kinds]


def test_squads_are_of_a_useful_size_and_have_their_machine_guns(lists):
    squads = [squad for _, resolved in lists for squad in of_kind(resolved, "squad")]
    assert mean(squad.men >= 7 for squad in squads) > 0.9
    assert mean("lmg" in s.unit.options for s in squads if "lmg" in s.offer.options) > 0.98


def test_few_troops_are_inexperienced_where_they_need_not_be(lists):
    troops = [
        u for _, resolved in lists for u in of_kind(resolved, "officer", "squad", "team", "gun")
    ]
    assert (
        mean(u.quality == "inexperienced" for u in troops if "regular" in u.unit_type.cost) < 0.05
    )


def test_every_force_has_infantry_even_an_armoured_one(lists):
    assert all(of_kind(resolved, "squad") for _, resolved in lists)


def test_nearly_every_force_has_support_teams(lists):
    """An army book's armoured platoon has three tanks and their infantry to pay for first."""
    books = [(style, each) for style, each in lists if each.platoons[0].rules.selector.army]
    paris = [each for _, each in lists if not each.platoons[0].rules.selector.army]
    for some in (paris, [each for style, each in books if style != "armour"]):
        assert mean(bool(of_kind(resolved, "team")) for resolved in some) > 0.9


def test_every_force_has_an_anti_tank_weapon(rulebook, lists):
    for _, resolved in lists:
        assert any(is_anti_tank(rulebook, unit.unit_type) for unit in resolved.units.values())


def test_nothing_is_padded_with_empty_vehicles_or_wire(rulebook, lists):
    for _, resolved in lists:
        assert all(vehicle.riders for vehicle in of_kind(resolved, "transport"))
        assert all(rulebook.emplacements[slug].shelters for slug in resolved.force.emplacements)


def test_teams_share_rides_and_do_not_drive_a_fleet_of_cars(lists):
    def lone_riders(resolved):
        teams = of_kind(resolved, "officer", "medic", "observer", "team")
        return sum(unit.vehicle is not None and unit.vehicle.riders == [unit] for unit in teams)

    assert max(lone_riders(resolved) for _, resolved in lists) <= 2


def test_the_styles_spend_visibly_different_shares_on_armour(lists):
    infantry, balanced, armour = (
        mean(
            sum(u.points for u in of_kind(resolved, *ARMOUR)) / resolved.points
            for s, resolved in lists
            if s == style
        )
        for style in ("infantry", "balanced", "armour")
    )
    assert infantry + 0.05 < balanced < armour - 0.05


def test_free_play_gets_one_platoon_at_1000_points_and_more_at_3000(rulebook):
    for side, seed in product(("german", "french"), range(6)):
        small, large = (complete(rulebook, Force(side, n), seed).force for n in (1000, 3000))
        assert len(small.platoons) == 1 < len(large.platoons)


def test_a_small_game_still_gets_squads_with_machine_guns(rulebook):
    for side, seed in product(("german", "french"), range(4)):
        squads = of_kind(complete(rulebook, Force(side, 500), seed).verdict.resolved, "squad")
        assert sum(squad.men >= 6 and "lmg" in squad.unit.options for squad in squads) >= 2
