import pytest

from armies.engine.document import read_force
from armies.engine.edits import EditError, loadout, platoons, units
from armies.engine.evaluate import evaluate
from armies.engine.force import Force, Platoon
from armies.engine.resolve import resolve_force
from tests.notation import document, platoon, sicherung


@pytest.fixture
def resolved(rulebook):
    def make(force):
        force = getattr(force, "force", force)
        return resolve_force(
            rulebook, force if isinstance(force, Force) else read_force(rulebook, force)
        )

    return make


def unit_of(edited, id):
    return next(unit for unit in edited.force.units if unit.id == id)


def prefecture(*lines):
    return document(platoon("sicherung-zug", *lines), scenario="police-prefecture")


def test_every_unit_of_every_slot_arrives_without_a_fault_of_its_own(rulebook):
    own_faults = {"unit-not-allowed", "quality-not-allowed", "men-out-of-range", "option-limit"}
    added = set()
    for (scenario, side), terms in rulebook.terms.items():
        for selector in (slug for slug in terms.platoons if not rulebook.selectors[slug].army):
            before = resolve_force(rulebook, Force(side, 1000, (Platoon(selector),), scenario))
            rules = before.platoons[0].rules
            for slug in (slug for slot in rules.slots.values() for slug in slot.units):
                if rules.offer(rulebook.unit_types[slug]).available:
                    verdict = evaluate(rulebook, units.add_unit(before, 0, slug).force)
                    assert not own_faults & {p.code for p in verdict.problems}, (scenario, slug)
                    added.add(slug)
    assert {"supply-truck", "sherman-105"} >= rulebook.campaign_units - added


def test_grenades_then_men_costs_the_same_as_men_then_grenades(resolved):
    start = resolved(sicherung("heer-infantry-squad id=s"))
    first = loadout.set_men(
        resolved(loadout.toggle_option(start, "s", "anti-tank-grenades")), "s", 9
    )
    second = loadout.toggle_option(
        resolved(loadout.set_men(start, "s", 9)), "s", "anti-tank-grenades"
    )
    assert resolved(first).units["s"].points == resolved(second).units["s"].points == 108


def test_fewer_men_give_up_their_cheapest_weapons_and_say_so(resolved):
    start = resolved(sicherung("heer-veteran-grenadier-squad id=s men=9 lmg smg=6"))
    edited = loadout.set_men(start, "s", 5)
    assert unit_of(edited, "s").options == {"lmg": 1, "smg": 2}
    assert "4× Submachine gun" in edited.notes[0]


def test_removing_the_lmg_takes_the_loaders_weapon_too(resolved):
    squad = platoon("free-french-infantry", "free-french-rifle-squad id=s lmg loader-smg")
    edited = loadout.toggle_option(resolved(document(squad, side="french")), "s", "lmg")
    assert unit_of(edited, "s").options == {}
    assert "for the loader" in edited.notes[0]


def test_an_option_takes_the_place_of_another_in_its_group(resolved):
    start = resolved(sicherung("heer-grenadier-squad id=s nco-smg"))
    edited = loadout.toggle_option(start, "s", "nco-assault-rifle")
    assert unit_of(edited, "s").options == {"nco-assault-rifle": 1}
    assert "NCO submachine gun" in edited.notes[0]


def test_a_weapon_with_no_man_to_carry_it_is_refused(resolved):
    start = resolved(sicherung("heer-veteran-grenadier-squad id=s smg=3"))
    with pytest.raises(EditError, match="Needs a squad of 6"):
        loadout.step_option(start, "s", "lmg", 1)


def test_stepping_men_stops_at_the_limit(resolved):
    start = resolved(sicherung("heer-infantry-squad id=s men=10"))
    assert unit_of(loadout.step_men(start, "s", 1), "s").men == 10


def test_removing_a_truck_leaves_its_riders_on_foot_and_says_so(resolved):
    start = resolved(sicherung("milice-squad id=s in=t", "german-truck id=t"))
    edited = units.remove_unit(start, "t")
    assert unit_of(edited, "s").rides_in is None
    assert edited.notes == ("French Milice Squad is left on foot.",)


def test_motorcycles_take_a_squad_out_of_its_truck(resolved):
    start = resolved(sicherung("kradschuetzen-squad id=s in=t", "german-truck id=t"))
    assert unit_of(loadout.toggle_option(start, "s", "motorcycles"), "s").rides_in is None


def test_a_new_truck_takes_on_as_many_as_must_ride_and_fit(resolved):
    start = resolved(
        prefecture("german-second-lieutenant", "2x heer-infantry-squad men=8", "german-mmg-team")
    )
    edited = units.add_unit(start, 0, "german-truck")
    assert [rider.men for rider in resolved(edited).units[edited.unit].riders] == [1, 8, 3]


def test_a_new_truck_stays_empty_when_no_one_must_ride(resolved):
    edited = units.add_unit(resolved(sicherung()), 0, "german-truck")
    assert resolved(edited).units[edited.unit].riders == []


def test_a_new_tow_is_hitched_to_the_gun(resolved):
    edited = units.add_unit(resolved(sicherung("pak-36 id=g")), 0, "german-truck", "tows")
    assert unit_of(edited, "g").rides_in == edited.unit


def test_a_new_team_that_must_ride_takes_a_free_seat(resolved):
    edited = units.add_unit(resolved(prefecture("german-truck id=t")), 0, "german-mmg-team")
    assert unit_of(edited, edited.unit).rides_in == "t"


def test_a_squad_cannot_be_put_in_a_tank(resolved):
    start = resolved(sicherung("milice-squad id=s", "panzer-ii id=t"))
    with pytest.raises(EditError, match="not one of this platoon's transports"):
        units.set_ride(start, "s", "t")


def test_changing_a_unit_keeps_the_choices_that_fit(resolved):
    start = resolved(sicherung("heer-infantry-squad id=s men=8 lmg bicycles"))
    edited = units.replace_unit(start, "s", "milice-squad")
    squad = unit_of(edited, "s")
    assert (squad.quality, squad.men, squad.options) == ("inexperienced", 8, {"lmg": 1})
    assert "Bicycles" in edited.notes[0]


def test_a_copied_unit_keeps_its_house_price(resolved):
    edited = units.copy_unit(resolved(sicherung("panzer-ii id=t price=77")), "t")
    assert resolved(edited).units[edited.unit].points == 77


def test_a_copied_platoon_rides_in_its_own_trucks(resolved):
    start = resolved(sicherung("milice-squad in=t", "german-truck id=t"))
    after = resolved(platoons.copy_platoon(start, 0))
    assert after.points == 2 * start.points
    assert [u.vehicle.platoon for u in after.units.values() if u.vehicle] == [0, 1]


def test_a_moved_unit_leaves_its_truck_behind(resolved):
    first = platoon("sicherung-zug", "milice-squad id=s in=t", "german-truck id=t")
    after = resolved(units.move_unit(resolved(document(first, platoon("sicherung-zug"))), "s", 1))
    assert (after.units["s"].platoon, after.units["s"].vehicle) == (1, None)


def test_a_unit_changes_places_with_its_neighbour_in_the_slot(resolved):
    lines = "milice-squad id=a", "german-mmg-team id=mmg", "milice-squad id=b"
    start = resolved(document(platoon("sicherung-zug", *lines)))
    for id, step, order in (("b", -1, "b mmg a"), ("a", 1, "b mmg a"), ("a", -1, "a mmg b"),
                            ("b", 1, "a mmg b"), ("mmg", 1, "a mmg b")):  # fmt: skip
        assert [u.id for u in units.reorder_unit(start, id, step).force.units] == order.split()
    with pytest.raises(EditError, match="one place"):
        units.reorder_unit(start, "a", 2)
