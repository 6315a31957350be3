from armies.engine.evaluate import evaluate
from armies.engine.force import Force
from armies.roster.picks import pick_list

from .forces import force, french, grand_palais, unit


def groups(rulebook, army):
    return {
        group.title: [(pick.count, pick.name, pick.detail) for pick in group.picks]
        for group in pick_list(evaluate(rulebook, army))
    }


def counts(picks):
    return {name: count for count, name, _ in picks}


def test_every_man_is_packed_once(rulebook):
    verdict = evaluate(rulebook, grand_palais())
    packed = sum(count for count, _, _ in groups(rulebook, grand_palais())["Men"])
    assert packed == sum(unit.men for unit in verdict.resolved.units.values()) == 41


def test_a_panzerfaust_is_carried_and_is_not_another_man(rulebook):
    squad = unit("luftwaffe-field-squad", men=10, options={"smg": 2, "panzerfaust": 2})
    found = groups(rulebook, force(squad))
    assert counts(found["Men"]) == {"Rifle": 8, "Submachine gun": 2}
    assert found["Kit"] == [(2, "Panzerfaust", "Luftwaffe Field Division Squad")]


def test_a_loader_is_packed_with_his_own_weapon(rulebook):
    squad = unit("free-french-rifle-squad", men=6, options={"lmg": 1})
    men = counts(groups(rulebook, french(squad))["Men"])
    assert men == {"Rifle": 4, "Light machine gun": 1, "Pistol": 1}


def test_an_officer_is_told_from_his_men(rulebook):
    men = counts(groups(rulebook, force(unit("german-captain", men=3)))["Men"])
    assert men == {"Captain": 1, "Armed as modelled": 2}


def test_a_gun_is_packed_with_its_crew_and_its_spotter(rulebook):
    found = groups(rulebook, force(unit("german-medium-howitzer", options={"spotter": 1})))
    assert found["Men"] == [(4, "Crew", "Medium Howitzer")]
    assert found["Guns"] == [(1, "Medium Howitzer", "Spotter")]


def test_bicycles_are_packed_for_every_man(rulebook):
    squad = unit("heer-infantry-squad", men=7, options={"bicycles": 1})
    assert counts(groups(rulebook, force(squad))["Kit"]) == {"Bicycles": 7}


def test_only_vehicles_fitted_alike_share_a_line(rulebook):
    tanks = [unit("panzer-35r", id) for id in "ab"] + [unit("panzer-35r", options={"sa38-gun": 1})]
    vehicles = groups(rulebook, force(*tanks))["Vehicles"]
    assert [(count, bool(detail)) for count, _, detail in vehicles] == [(2, False), (1, True)]


def test_given_figures_emplacements_and_dice_are_packed_too(rulebook):
    army = Force("french", 1000, scenario="grand-palais", emplacements={"loose-wire": 12})
    found = groups(rulebook, army)
    assert found["Given figures"][:2] == [(1, "Police squad", "5 men"), (15, "Civilians", "")]
    assert found["Emplacements"] == [(12, "Loose wire", "Counted by the inch")]
    assert found["For the bag"] == [(1, "Order dice", "")]


def test_a_unit_that_the_catalogue_lacks_is_packed_by_name(rulebook):
    found = groups(rulebook, force(unit("unlisted", name="Maus", price=900)))
    assert found["Not in the catalogue"] == [(1, "Maus", "")]
