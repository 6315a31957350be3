import pytest

from armies.engine.document import DocumentError
from scenarios.companions.stonne import sheet

from .conftest import cited, paths

EXAMPLE = sheet.EXAMPLE.read_text()


def read(text, encoding="utf-8"):
    return sheet.read(text.encode(encoding)).chart()


def test_a_chart_comes_back_equal_from_its_own_csv():
    chart = read(EXAMPLE.replace("Gun section", "=Canons de 25 – Cœur;@2"))
    assert ",\"'=Canons de 25 – Cœur;'@2\"," in sheet.write(chart)
    assert read(sheet.write(chart)) == chart


def test_a_spreadsheets_formatting_is_accepted():
    text = EXAMPLE.replace(",", ";").replace("15AMa;30", "15ama;30.0").replace(";Vehicles", ";AFV")
    text = text.replace("Panzers;12", "Panzers;12 CP") + "Total;110;;;135\n"
    assert read(text.replace("\n", "\r\n\r\n"), "utf-16") == sheet.example()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("15AMb", "15 May", "Line 4, Date: Expected a date"),
        ("16AMa", "15AMa", "Line 6, Date: 15AMa follows 15PMb"),
        ("Panzers,12", "Panzers,twelve", "Line 11, Cost: Expected a whole number"),
        ("25,Example Rifles", "25,Example Riffles", "did you mean `Example Rifles`"),
        ("Gun section", "Fusilier platoon", "Line 14, Group: This side has two"),
        ("6,Infantry,", "6,Infantry,2", "Line 13, B1-bis: Only a French group of vehicles"),
        (",Elite", ",Elit", "lacks `Elite`"),
    ],
)
def test_a_fault_in_a_file_names_its_line_and_column(old, new, message):
    with pytest.raises(DocumentError) as error:
        read(EXAMPLE.replace(old, new))
    assert message in str(error.value)


def test_a_correction_renames_and_reprices_what_was_bought(game):
    game.buy("german", "guards-platoon")
    chart = game.state()["chart"]
    chart["groups"][0] |= {"name": "Grenadiers", "cost": 9}
    game.correct(chart)
    (deployment,) = game.now("german")["forces"][0]["units"]
    assert (deployment["unit"]["name"], deployment["price"]) == ("Grenadiers", 9)


def test_dropping_a_secretly_bought_group_is_a_problem_for_its_buyer_alone(game):
    game.buy("german", "guards-platoon")
    chart = game.state()["chart"]
    del chart["groups"][0]
    assert game.correct(chart).status_code == 200
    assert cited(game.now("german")["forces"][0]) == [("unlisted", "33.1")]


@pytest.mark.parametrize("part", ["groups", "firefights"])
def test_what_has_been_played_stays_on_the_chart(game, part):
    game.buy("german", "guards-platoon")
    game.set_up()
    chart = game.state()["chart"]
    del chart[part][0]
    assert game.correct(chart).status_code == 409


def test_a_fault_in_a_json_chart_gives_its_path(game):
    chart = game.state()["chart"]
    chart["firefights"][1]["french_cp"] = -1
    assert paths(game.correct(chart)) == ["chart.firefights[1].french_cp"]


def test_a_correction_of_an_older_chart_is_refused(game):
    opened = game.state()
    game.reprice(guards_platoon=9)
    assert game.correct(opened["chart"], version=opened["chart_version"]).status_code == 409
    now = game.state()
    assert now["chart"]["groups"][0]["cost"] == 9
    # The same correction sent twice is no conflict.
    assert game.correct(now["chart"], version=opened["chart_version"]).status_code == 200
    game.buy("german", "guards-platoon")
    assert game.correct(opened["chart"], version=now["chart_version"]).status_code == 200
