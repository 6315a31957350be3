import pytest

from armies.engine.words import folded
from armies.importers.names.scopes import scopes_of
from armies.importers.names.units import unit_names
from armies.importers.report import Match

from .lists import imported, remarks

HOMES = {"german": "1944 Normandy", "free-french": "Free French Infantry Platoon"}


def line_for(rulebook, text, **asked):
    return imported(rulebook, text, **asked).report.lines[-1]


@pytest.mark.parametrize("spell", [str, str.upper, folded])
def test_every_name_and_alias_means_its_unit_in_a_platoon_of_its_army(rulebook, spell):
    paris = scopes_of(rulebook).supplement.own_units.values()
    for army in {unit_type.army for unit_type in paris}:
        unit_types = [unit_type for unit_type in paris if unit_type.army == army]
        names = [
            (name, unit_type.slug)
            for unit_type in unit_types
            for name in (unit_type.name, *unit_type.aliases)
        ]
        text = "\n".join([HOMES.get(army, "FFI Platoon"), *(spell(name) for name, _ in names)])
        lines = imported(rulebook, text).report.lines
        assert [(name, line.unit) for (name, _), line in zip(names, lines, strict=True)] == names


def test_every_slug_means_its_unit(rulebook):
    slugs = list(scopes_of(rulebook).supplement.own_units)
    lines = imported(rulebook, "\n".join(["Normandy", *slugs])).report.lines
    assert [line.unit for line in lines] == slugs


@pytest.mark.parametrize(
    ("company", "asked", "truck"),
    [
        ("Milice", {}, "german-truck"),
        ("FFI squad", {}, "ffi-truck"),
        ("Sherman", {}, "truck-1-5-ton"),
        ("Medic", {"side": "german"}, "german-truck"),
        ("Sniper", {"side": "french", "scenario": "grand-palais"}, "ffi-truck"),
        ("Sniper", {"side": "french", "scenario": "hotel-meurice"}, "truck-1-5-ton"),
    ],
)
def test_a_shared_name_is_decided_by_the_other_units_and_reported(rulebook, company, asked, truck):
    line = line_for(rulebook, f"{company}\nTruck", **asked)
    assert line.unit == truck
    # The German side has only the one.
    assert ("Several units go by “Truck”" in remarks(line)) == (truck != "german-truck")


def test_the_files_price_decides_a_part_of_a_name(rulebook):
    line = line_for(rulebook, "Marder - 160pts")
    assert (line.unit, line.match) == ("marder-ii", Match.ASSUMED)
    assert {nearest.slug for nearest in line.nearest} == {"marder-i", "marder-iii"}


def test_a_typo_is_matched_and_reported(rulebook):
    line = line_for(rulebook, "Panzershrek team")
    assert (line.unit, line.match) == ("panzerschreck-team", Match.ASSUMED)
    assert "misspelling" in remarks(line)


@pytest.mark.parametrize(
    "name",
    [
        "PaK 41",
        "Panzer I",
        "Panzer IV Ausf D",
        "Panzer 38(t)",
        "HMG team",
        "Jagdtiger",
        "M3 Stuart",
    ],
)
def test_a_unit_that_only_looks_like_one_of_ours_is_not_taken_for_it(rulebook, name):
    names = unit_names(scopes_of(rulebook).supplement)
    assert not (names.exactly(name) or names.partly(name) or names.misspelt(name))


def test_a_unit_of_the_other_side_is_kept_and_reported(rulebook):
    line = line_for(rulebook, "Milice\nMilice\nJeep")
    assert line.unit == "jeep"
    assert "not a unit of the German side" in remarks(line)


@pytest.mark.parametrize(
    ("figures", "slug"),
    [
        ("222", "sdkfz-222"),
        ("88", "flak-36-88mm"),
        ("251/1", "sdkfz-251-1"),
        ("251", "sdkfz-251-1"),
        ("7/2", "sdkfz-7-2"),
        ("234", "sdkfz-234-1"),
        ("251/3", "unlisted"),
    ],
)
@pytest.mark.parametrize("layout", ["{}\nHeer squad", "Heer squad\n{}"])
def test_a_vehicle_typed_by_its_number_is_a_unit_and_not_points(rulebook, layout, figures, slug):
    result = imported(rulebook, layout.format(figures))
    assert {unit.slug for unit in result.force.units} == {"heer-infantry-squad", slug}
    assert (result.force.points, result.report.file_points) == (1000, None)


def test_a_number_that_is_points_is_not_taken_for_a_vehicle(rulebook):
    result = imported(rulebook, "250\nMilice\nFirefly - 222\n251 pts")
    assert [line.unit for line in result.report.lines] == ["milice-squad", "unlisted"]
    assert (result.force.points, result.report.file_points) == (250, 251)


@pytest.mark.parametrize("name", ["Chaplain", "Cromwell", "Field kitchen"])
def test_a_name_like_none_of_ours_has_no_nearest_matches(rulebook, name):
    line = line_for(rulebook, f"Sicherung Zug\nMilice\n{name}")
    assert (line.unit, line.nearest) == ("unlisted", ())


@pytest.mark.parametrize(
    ("name", "near"),
    [("Jagdtiger", "tiger-ii"), ("HMG team", "german-mmg-team"), ("PaK 41", "pak-40")],
)
def test_a_name_like_one_of_ours_is_offered_it(rulebook, name, near):
    line = line_for(rulebook, f"Sicherung Zug\nMilice\n{name}")
    assert near in [each.slug for each in line.nearest]


@pytest.mark.parametrize(
    ("company", "name"), [("Sherman", "Free French Rifle Squad"), ("PIAT", "FFI Squad")]
)
def test_a_remark_names_a_units_army_once(rulebook, company, name):
    assert f"taken as the {name}." in remarks(line_for(rulebook, f"{company}\nRifle squad"))
