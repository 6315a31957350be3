import json
from dataclasses import replace

import pytest
from hypothesis import given, strategies as st

from armies.engine.document import read_force, write_force
from armies.engine.force import Force, Platoon, Unit
from armies.engine.vocabulary import UNIT_CODES, Code
from armies.importers.names.scopes import scopes_of
from armies.importers.report import Match, Origin
from tests.roster.forces import grand_palais
from tests.strategies import forces, outdated_forces, seeded

from .lists import csv_of, imported, text_of

AWKWARD = [
    "Libération – Kübelwagen & Cœur",
    "=1+1", "+1", "-1", "@SUM(A1)", "'quoted", "''", "'=1", "\tTab", "\rReturn",
    " padded ", " ", "\n", "two\nlines", "two\r\nlines\n", "a\u2028b", "\ufeff", "\x1a", "a\xa0 b",
    '"straight"', "“curly”", "”", '"', "«guillemets»", "back\\slash", "\\", "\\n", "\\u0041",
    "2x Tiger, veteran, 10 men - 50 pts (house price) [#u1]", "rides in Truck [#t]", "in",
    "== Sicherung Zug ==", "> note", "Total: 5", "Verdict: LEGAL\nAgreed points: 5\nSide: French",
    "a,Unit,Men,Points", "Row;Item;Name", "sep=;", "```", "**bold** [b]x[/b]", "<roster>", "none",
    "x;=1+1", "x;'=1", 'x; "-1;', "a|@b", "list\n- one\n'- two", ";''",
    "German force", "German", "Unlisted unit", "u1", "u2", "7", "x" * 200, "”" * 200,
]  # fmt: skip
HOUSE_RULED = (
    Unit(
        "u2",
        "unlisted",
        "veteran",
        name="Maus (waived: x)",
        price=9,
        attrition=0,
        waived=UNIT_CODES,
    ),
    Unit("u3", "milice-squad", attrition=1000, waived=("must-be-mounted",)),
    Unit("u1", "heer-infantry-squad"),
)


def json_of(rulebook, force):
    return json.dumps(write_force(force))


every_format = pytest.mark.parametrize("export", [json_of, text_of, csv_of])


def everywhere(text):
    """A force with `text` in every place that holds the player's own words."""
    units = (
        Unit("squad", "heer-infantry-squad", name=text, notes=text, rides_in=text),
        Unit(text, "german-truck", name=text),
        Unit("odd", "unlisted", name=text, price=7),
    )
    return Force(
        "german", 500, (Platoon("sicherung-zug", units, text, text),), name=text, notes=text
    )


@pytest.mark.slow
@every_format
@seeded
@given(data=st.data())
def test_any_force_comes_back_equal_with_nothing_lost_or_assumed(rulebook, export, data):
    force = data.draw(forces(rulebook))
    back = imported(rulebook, export(rulebook, force))
    assert back.force == force
    assert (back.report.skipped, back.report.remarks, back.report.file_points) == ((), (), None)
    assert all(line.file_points is None for line in back.report.lines)
    assert all(line.match is not Match.ASSUMED for line in back.report.lines)
    assert all(platoon.origin is Origin.NAMED for platoon in back.report.platoons)


@every_format
def test_awkward_words_come_back_wherever_they_stand(rulebook, export):
    for text in AWKWARD:
        assert imported(rulebook, export(rulebook, everywhere(text))).force == everywhere(text)


@pytest.mark.slow
@every_format
@seeded
@given(
    text=st.lists(
        st.sampled_from([*"“”\"\\\n\r\t ,;[]#>='-()", "pts", "in "]), min_size=1, max_size=8
    )
)
def test_any_mix_of_the_formats_own_marks_comes_back(rulebook, export, text):
    force = everywhere("".join(text))
    assert imported(rulebook, export(rulebook, force)).force == force


@every_format
@pytest.mark.slow
def test_every_unit_comes_back_with_all_its_options_from_any_platoon(rulebook, export):
    paris = scopes_of(rulebook).supplement
    units = tuple(
        Unit(
            unit_type.slug,
            unit_type.slug,
            options={o.slug: o.max for o in unit_type.options.values()},
        )
        for unit_type in paris.own_units.values()
    )
    for selector in paris.own_selectors.values():
        force = Force(selector.side, 1000, (Platoon(selector.slug, units),))
        assert imported(rulebook, export(rulebook, force)).force == force


@every_format
@pytest.mark.parametrize(
    "force",
    [
        Force("french", 0),
        Force("german", 1000, (Platoon("sicherung-zug"), Platoon("sicherung-zug"))),
        Force("french", 750, attacker=True, setting="outskirts", emplacements={"sandbags": 3}),
        grand_palais(),
        replace(grand_palais(), points=100, waived=("slot-min", "over-points")),
        Force("german", 0, (Platoon("sicherung-zug", HOUSE_RULED),), waived=tuple(Code)),
    ],
)
def test_empty_legal_and_illegal_forces_come_back(rulebook, export, force):
    assert imported(rulebook, export(rulebook, force)).force == force


@pytest.mark.slow
@every_format
def test_a_force_at_the_limit_of_units_comes_back(rulebook, export):
    kit = {"nco-smg": 1, "smg": 2, "lmg": 2, "panzerfaust": 4, "anti-tank-grenades": 1}
    units = [Unit(f"s{n}", "heer-grenadier-squad", "regular", 10, kit, "s0") for n in range(500)]
    platoons = tuple(Platoon("normandy-1944", tuple(units[n::50])) for n in range(50))
    force = Force("german", 1000, platoons)
    assert imported(rulebook, export(rulebook, force)).force == force


@pytest.mark.slow
@every_format
@seeded
@given(data=st.data())
def test_a_force_that_has_outlived_its_catalogue_keeps_every_unit(rulebook, export, data):
    force = data.draw(outdated_forces(rulebook))
    back = imported(rulebook, export(rulebook, force)).force
    assert {unit.id for unit in back.units} == {unit.id for unit in force.units}
    assert read_force(rulebook, write_force(back)) == back


@pytest.mark.slow
@pytest.mark.parametrize("export", [text_of, csv_of])
def test_many_units_with_every_option_of_the_supplement_come_back(rulebook, export):
    options = dict.fromkeys(scopes_of(rulebook).supplement.own_options, 1000)
    units = tuple(Unit(f"u{n}", "heer-infantry-squad", options=options) for n in range(1, 201))
    force = Force("german", 500, (Platoon("sicherung-zug", units),))
    assert imported(rulebook, export(rulebook, force)).force == force


@every_format
def test_a_force_that_costs_less_than_nothing_comes_back(rulebook, export):
    squad = Unit("u1", "ffi-inexperienced-squad", men=0, options={"nco-pistol": 1})
    force = Force("french", 500, (Platoon("liberation-1942-45", (squad,)),))
    back = imported(rulebook, export(rulebook, force))
    assert (back.force, back.report.skipped, back.report.file_points) == (force, (), None)
    assert back.report.lines[0].file_points is None


def test_waivers_are_read_by_their_codes_too_and_a_wrong_one_is_reported(rulebook):
    text = """Waived: slot-max, The points limit
Panther (House attrition: 4) (waived: unit-not-allowed; slot-min)"""
    result = imported(rulebook, text)
    [unit] = result.force.units
    assert result.force.waived == ("slot-max", "over-points")
    assert (unit.attrition, unit.waived) == (4, ("unit-not-allowed",))
    assert "can't be waived for one unit" in result.report.lines[0].remarks[-1]
