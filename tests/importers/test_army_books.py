"""Whose list it is, among the supplement and the army books, and what only a book has."""

from dataclasses import replace

import pytest

from armies.engine.catalogue import Side
from armies.engine.force import Force, Platoon, Unit
from armies.engine.generator import complete
from armies.importers import Choices
from armies.importers.names.scopes import scopes_of

from .lists import csv_of, imported, remarks, slugs, text_of
from .test_round_trip import every_format, json_of

SHARED = "2nd Lt\n2x Rifle squad\nSniper\nJeep"


def selectors(force):
    return [platoon.selector for platoon in force.platoons]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"US Army - 500pts\n{SHARED}", "american-reinforced-platoon"),
        (f"Nation: Great Britain\n{SHARED}", "british-reinforced-platoon"),
        (f"Russians vs Germans\n{SHARED}", "soviet-reinforced-platoon"),
        (f"Pray for us all\n{SHARED}", "free-french-infantry"),
        (
            "Japanese killers\n2nd Lt\n2x Chindit section\nGurkha section",
            "british-reinforced-platoon",
        ),
        ("Cromwell\n2nd Lt\nSniper", "british-reinforced-platoon"),
        ("2nd Lt\n2x Rifle squad, BAR\nBazooka\nSherman", "american-reinforced-platoon"),
        ("2nd Lt\n2x Infantry section, Bren\nPIAT\nSherman\n6 pdr", "british-reinforced-platoon"),
        ("3x T-34", "soviet-armoured-platoon"),
        ("1944 Normandy\n2nd Lt\nCromwell", "british-1944-normandy"),
        ("1944 Normandy\n2nd Lt\nRanger squad", "american-1944-normandy"),
        ("1944 Normandy\n2nd Lt\nHeer squad\nHetzer", "normandy-1944"),
        ("British\n1942: Operation Lightfoot\n2nd Lt", "british-1942-operation-lightfoot"),
        ("Paras at Market Garden (British)\n2nd Lt, vet\n2x Paras", "british-1944-market-garden"),
        ("Side: Soviet\n2nd Lt\nPartisans", "soviet-reinforced-platoon"),
        ("Reinforced Platoon\n2nd Lt\n2x Heer squad", "sicherung-zug"),
        ("Generic Reinforced Platoon\n2nd Lt\n2x Heer squad", "german-reinforced-platoon"),
        ("2nd Lt\n2x Heer squad\nHetzer", "german-reinforced-platoon"),
        ("2nd Lt\n2x Heer squad\nField kitchen - 20pts", "sicherung-zug"),
        ("2nd Lt\nHeer squad\nGrenadier squad\nVolkssturm\nPanther", "german-reinforced-platoon"),
    ],
)
def test_headings_and_units_give_the_selector(rulebook, text, expected):
    force = imported(rulebook, text).force
    assert (force.side, selectors(force)) == (rulebook.selectors[expected].side, [expected])


def test_a_list_that_several_armies_could_field_says_so_and_the_player_may_choose(rulebook):
    assert "could also be American" in remarks(imported(rulebook, SHARED).report)
    chosen = imported(rulebook, SHARED, side="american")
    assert slugs(chosen.force)[0][-1] == "american-jeep"
    assert "could also be" not in remarks(chosen.report)


@pytest.mark.parametrize(("top", "asked"), [("Sicherung Zug", None), ("", "hotel-meurice")])
def test_a_list_for_paris_has_only_the_supplements_units(rulebook, top, asked):
    force = imported(rulebook, f"{top}\nHeer squad\nHetzer", scenario=asked).force
    assert slugs(force) == [["heer-infantry-squad", "unlisted"]]


def test_a_correction_may_be_any_armys_unit_and_keeps_the_side(rulebook):
    force = imported(rulebook, SHARED, choices=Choices({4: "british-cromwell"})).force
    assert (force.side, slugs(force)[0][-1]) == ("french", "british-cromwell")


def test_a_paris_list_indexes_no_books_units(rulebook):
    fresh = replace(rulebook)
    imported(fresh, "2nd Lt\n2x Heer squad\nMilice\nPanhard")
    indexes = (index for book in scopes_of(fresh).books.values() for index in book.indexes.values())
    assert all(isinstance(index, dict) for index in indexes)


@pytest.mark.parametrize(
    ("line", "slug", "to_check"),
    [
        ("Artillery Forward Observer - 100pts", "british-artillery-forward-observer", False),
        ("Artillery Forward Observer - 0pts", "british-free-artillery-forward-observer", False),
        (
            "Artillery Forward Observer, 2 men - 10pts",
            "british-free-artillery-forward-observer",
            False,
        ),
        ("Artillery observer", "british-artillery-forward-observer", True),
        ("Artillery Forward Observer", "british-artillery-forward-observer", True),
    ],
)
def test_its_price_says_whether_a_unit_is_the_free_one(rulebook, line, slug, to_check):
    [found] = imported(rulebook, line, side="british").report.lines
    assert (found.unit, found.to_check) == (slug, to_check)


def test_a_national_characteristic_that_is_unknown_is_reported(rulebook):
    result = imported(rulebook, "Cromwell\nNational Characteristic: Stiff upper lip")
    assert (result.force.army_rules, [line.line for line in result.report.skipped]) == ((), [2])


def test_a_book_that_a_host_adds_is_known_by_its_name_and_its_units(rulebook):
    tank = replace(rulebook.unit_types["british-cromwell"], slug="ram", army="ruritanian")
    tank = replace(tank, name="Type 9 Zenda Medium Tank", aliases=())
    model = rulebook.selectors["british-reinforced-platoon"]
    own = replace(model, slug="own", name="Ruritanian Reinforced Platoon", side="ruritanian")
    own = replace(
        own, army="ruritanian", slots=(replace(model.slots[0], units=("ram",)),), rules=()
    )
    terms = rulebook.terms[None, "british"]
    platoons = {"own": replace(terms.platoons[model.slug], selector="own")}
    added = replace(
        rulebook,
        entries={**rulebook.unit_types, "ram": tank},
        selectors={**rulebook.selectors, "own": own},
        terms={
            **rulebook.terms,
            (None, own.side): replace(terms, side=own.side, platoons=platoons),
        },
        sides={**rulebook.sides, own.side: Side(own.side, "Ruritanian", armies=(own.army,))},
        armies={**rulebook.armies, own.army: "Ruritanian"},
    )
    for text in ("Zenda", "Ruritanian horde, 500pts\nZenda"):
        force = imported(added, text).force
        assert (force.side, selectors(force), slugs(force)) == ("ruritanian", ["own"], [["ram"]])


@every_format
def test_awkward_names_and_the_armys_choice_come_back(rulebook, export):
    units = (
        Unit("u1", "british-sherman-ii-iii-v", name="Sherman I, Spotter"),
        Unit("u2", "british-sas-jeep", options={"upgrade-to-mmg-2": 1}),
        Unit("u3", "american-jeep"),
        Unit("u4", "british-free-artillery-forward-observer", men=2, rides_in="u3"),
    )
    platoons = (Platoon("british-1944-normandy", units), Platoon("normandy-1944", ()))
    force = Force("british", 500, platoons, army_rules=("british-up-and-at-em", "italian-credere"))
    assert imported(rulebook, export(rulebook, force)).force == force


@pytest.mark.slow
@pytest.mark.parametrize("export", [text_of, csv_of])
def test_every_unit_comes_back_with_every_option(rulebook, export):
    for book in scopes_of(rulebook).books.values():
        selector, side = next(iter(book.own_selectors)), book.own_sides[0]
        rules = rulebook.platoon_rules(Force(side, 1000), selector)
        units = tuple(
            Unit(f"u{n}", each.slug, options=dict.fromkeys(rules.offer(each).options, 1))
            for n, each in enumerate(book.own_units.values(), 1)
        )
        force = Force(side, 1000, (Platoon(selector, units),))
        assert imported(rulebook, export(rulebook, force)).force == force


@pytest.mark.slow
def test_a_generated_force_of_every_selector_comes_back(rulebook):
    for book in scopes_of(rulebook).books.values():
        for selector in book.own_selectors.values():
            force = complete(
                rulebook, Force(selector.side, 600), 1, selectors=[selector.slug]
            ).force
            for export in (text_of, csv_of, json_of):
                back = imported(rulebook, export(rulebook, force))
                assert (back.force, back.report.to_check, back.report.skipped) == (force, False, ())


@pytest.mark.parametrize("squads", ["2x Infantry section", "2x Senegalese Tirailleurs"])
def test_a_theatre_may_stand_under_the_title(rulebook, squads):
    result = imported(rulebook, f"French 1940, 1000 points\nThe Battle of France\n2nd Lt\n{squads}")
    assert selectors(result.force) == ["french-1940-the-battle-of-france"]
    assert (result.force.points, result.report.skipped) == (1000, ())


@pytest.mark.parametrize(
    ("line", "slug"),
    [
        ("Free 75mm howitzer", "french-free-light-artillery"),
        ("Free light howitzer", "french-free-light-artillery"),
        ("75mm howitzer (free)", "french-free-light-artillery"),
        ("75mm howitzer", "french-light-howitzer"),
        ("Free French 75mm howitzer", "french-light-howitzer"),
    ],
)
def test_a_gun_that_is_said_to_be_free_is_the_free_one(rulebook, line, slug):
    result = imported(rulebook, f"French\nGeneric Reinforced Platoon\n2nd Lt\n{line}")
    assert result.force.units[-1].slug == slug
