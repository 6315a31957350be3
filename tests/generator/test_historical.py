"""The force that was there, and what every style keeps to, at each scenario's usual points."""

from collections import Counter
from dataclasses import replace

import pytest

from armies.engine.collection import Collection, needs_of
from armies.engine.force import Force, Platoon, Unit
from armies.engine.generator import complete, reach
from armies.engine.generator.weights import STYLES
from armies.engine.vocabulary import ARMOUR

SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 20))]
NOT_THERE = {"m12-gmc", "m40-gmc", "m36", "tiger-ii", "land-wasser-schlepper"}
SHERMANS = {"sherman-75", "sherman-76"}


class Generated:
    def __init__(self, rulebook, scenario, side, seed, style="historical", points=None, **asked):
        points = points or rulebook.terms[scenario, side].default_points
        force = Force(side, points, scenario=scenario)
        self.completed = complete(rulebook, force, seed, style, **asked)
        self.verdict = self.completed.verdict
        self.units = list(self.verdict.resolved.units.values())
        self.count = Counter(unit.unit.slug for unit in self.units)
        self.squads = self.of_kind("squad")
        assert self.verdict.legal

    def of_kind(self, *kinds):
        return [unit for unit in self.units if unit.unit_type.kind in kinds]

    def squads_with(self, option):
        return [squad for squad in self.squads if option in squad.unit.options]

    def all_squads_ride_in(self, slug):
        return {squad.vehicle and squad.vehicle.unit.slug for squad in self.squads} == {slug}


@pytest.fixture(params=SEEDS)
def both(request, rulebook):
    def both(scenario):
        forces = [Generated(rulebook, scenario, s, request.param) for s in ("german", "french")]
        assert all(force.verdict.points_left <= 5 for force in forces)
        return forces

    return both


def test_the_police_prefecture(both):
    german, french = both("police-prefecture")
    assert (german.count["panther"], german.count["panzer-35r"]) == (1, 2)
    assert german.of_kind("armoured-car") and german.all_squads_ride_in("german-truck")
    figures = needs_of(french.verdict.resolved)
    assert figures["ffi/pistol"] > 2 * figures["ffi/rifle"] > 0
    assert french.count["paris-police-squad"] >= len(french.squads) / 2
    assert french.squads_with("molotov") == french.squads
    assert french.count["ffi-mmg-team"] == 2 and not french.of_kind(*ARMOUR)


@pytest.mark.parametrize("scenario", ["through-the-barricades", "around-the-barricades"])
def test_the_barricades(both, scenario):
    german, french = both(scenario)
    assert german.count["panther"] == 1
    assert {squad.unit.slug for squad in german.squads} == {"waffen-ss-squad-late"}
    assert german.all_squads_ride_in("sdkfz-251-1") or scenario == "through-the-barricades"
    assert french.squads_with("molotov") == french.squads
    assert not french.of_kind("gun", *ARMOUR) and not french.squads_with("lmg")


def test_the_telephone_exchange(both):
    german, french = both("telephone-exchange")
    assert german.count["milice-squad"] and german.count["panzer-35r"] == 1
    assert 45 <= sum(unit.men for unit in french.units) <= 60
    assert french.squads_with("molotov") == french.squads_with("wire-cutters") == french.squads


def test_the_grand_palais(both):
    german, french = both("grand-palais")
    assert german.count["heer-infantry-squad"] >= 2 and len(german.of_kind("tank")) >= 2
    assert french.count["red-cross-medic"] == 1 and not french.of_kind(*ARMOUR)


def test_the_gates_of_paris(rulebook, both):
    german, french = both("gates-of-paris")
    assert german.count["flak-36-88mm"] >= 2 and german.count["flak-38"] >= 2
    assert german.count["heer-grenadier-squad"] >= 2
    for kind in ("gun", "squad"):
        bought = german.completed.force.emplacements.items()
        shelters = sum(n for slug, n in bought if kind in rulebook.emplacements[slug].shelters)
        assert shelters == len(german.of_kind(kind))
    assert sum(french.count[slug] for slug in SHERMANS) >= 4
    assert len(french.of_kind("officer")) >= 2 and french.all_squads_ride_in("m3-half-track")


def test_the_hotel_meurice(both):
    german, french = both("hotel-meurice")
    assert german.count["panther"] in (1, 2) and german.count["panzer-35r"]
    assert french.count["sherman-75"] >= 2 and french.count["m10"] == 1
    assert "lieutenant" in french.of_kind("officer")[0].unit.slug
    assert french.all_squads_ride_in("m3-half-track")


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("style", STYLES)
def test_every_style_keeps_to_what_a_player_would_field(rulebook, style, seed):
    for scenario, side in rulebook.terms:
        force = Generated(rulebook, scenario, side, seed, style, None if scenario else 1000)
        assert not scenario or NOT_THERE.isdisjoint(force.count)
        looks = {repr((s.unit.slug, s.quality, s.men, s.unit.options)) for s in force.squads}
        assert len(looks) >= min(len(force.squads), 2) > 0
        for platoon in force.verdict.resolved.platoons:
            kinds = {unit.unit_type.kind for unit in platoon.units}
            assert "officer" in kinds or "squad" not in kinds
            if platoon.platoon.selector == "free-french-armoured":
                squads = [unit for unit in platoon.units if unit in force.squads]
                assert all(squad.vehicle.unit.slug == "m3-half-track" for squad in squads)


def test_what_was_not_there_is_proposed_to_a_player_who_owns_it(rulebook):
    shelf = Collection(models={"m36": 1, "m12-gmc": 1, "m10": 1})
    force = Generated(rulebook, "hotel-meurice", "french", 0, collection=shelf)
    assert force.count == shelf.models and not force.completed.to_borrow


def test_the_historical_units_give_way_to_small_points_and_to_exclusions(rulebook):
    small = Generated(rulebook, "police-prefecture", "german", 0, points=250)
    assert not small.count["panther"] and small.verdict.points_left <= 5
    force = Generated(rulebook, "police-prefecture", "german", 0, exclude=["panther"])
    assert (force.count["panther"], force.count["panzer-35r"]) == (0, 2)


def test_what_is_avoided_is_taken_when_nothing_else_can_spend_the_points(rulebook):
    force = Generated(rulebook, "through-the-barricades", "french", 0, points=2700)
    assert force.of_kind("tank") and force.verdict.points_left <= 5


def test_a_historical_unit_that_the_player_has_already_is_not_added_again(rulebook):
    platoon = Platoon("free-french-armoured", (Unit("mine", "m10"),))
    force = Force("french", 1000, (platoon,), "hotel-meurice")
    units = complete(rulebook, force, 0, "historical").force.units
    assert [unit.id for unit in units if unit.slug == "m10"] == ["mine"]


def test_a_collection_gets_the_historical_units_that_it_has(rulebook):
    models = {"panzer-ii": 3, "panzer-35r": 2, "sdkfz-222": 1, "german-truck": 3, "bus": 3}
    shelf = Collection({"german": {"rifle": 40, "lmg": 4}}, models)
    force = Generated(rulebook, "police-prefecture", "german", 0, points=700, collection=shelf)
    assert (force.count["panzer-35r"], force.count["sdkfz-222"]) == (2, 1)
    assert not force.completed.to_borrow and force.all_squads_ride_in("german-truck")


def test_a_locked_unit_is_left_as_it_is_however_many_points_are_spare(rulebook):
    squad = Unit("mine", "heer-infantry-squad")
    force = Force("german", 4000, (Platoon("sicherung-zug", (squad,)),), "grand-palais")
    figures = Collection({"german": {"rifle": 60}}, {"german-truck": 9, "panther": 1})
    for shelf in (None, figures):
        assert complete(rulebook, force, 0, collection=shelf).force.units[0] != squad
        assert (
            complete(rulebook, force, 0, collection=shelf, locked=["mine"]).force.units[0] == squad
        )


def test_the_points_that_a_collection_reaches_can_be_fielded(rulebook):
    shelf = Collection({"german": {"rifle": 30, "smg": 6, "lmg": 3}}, {"german-truck": 2})
    found = reach(rulebook, shelf, "through-the-barricades", "german")
    asked = {"points": found.agreed, "collection": shelf}
    force = Generated(rulebook, "through-the-barricades", "german", 0, **asked)
    assert found.points - 5 <= force.verdict.points and not force.completed.to_borrow
    more = replace(shelf, models={"german-truck": 2, "panther": 1})
    panther = rulebook.unit_types["panther"].cost["veteran"]
    assert (
        reach(rulebook, more, "through-the-barricades", "german").points >= found.points + panther
    )


def test_a_side_that_a_collection_cannot_field_lacks_plain_miniatures(rulebook):
    found = reach(rulebook, Collection({"ffi": {"rifle": 4}}), "grand-palais", "french")
    assert (found.points, found.to_borrow) == (0, {"ffi/rifle": 6, "ffi/any": 1})
