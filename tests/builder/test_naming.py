from armies.models import SavedForce
from armies.services.forces import title_of
from tests.notation import sicherung
from tests.players import Player, Tool

PALAIS = "/new/grand-palais/german/"


def made(response):
    return SavedForce.objects.get(pk=response.url.split("/")[2])


def copy(player, saved):
    return made(player.post(f"{saved.get_absolute_url()}copy/"))


def test_each_way_to_a_nameless_force_numbers_it(player):
    started = made(player.post(PALAIS, {"points": 500}))
    generated = made(player.post(PALAIS, {"points": 750, "style": "balanced"}))
    imported = made(player.post("/import/", {"text": "- Heer squad, 10 men", "do": "save"}))
    assert [title_of(s) for s in (started, generated, imported, copy(player, started))] == [
        "German force 1: The Grand Palais",
        "German force 2: The Grand Palais",
        "German force 3: Free play",
        "German force 4: The Grand Palais",
    ]


def test_a_deleted_force_keeps_its_number_and_another_owners_does_not_count(player):
    Player().post(PALAIS, {"points": 500})
    player.post(f"{player.post(PALAIS, {'points': 500}).url}delete/")
    assert made(player.post(PALAIS, {"points": 500})).force.number == 2


def test_the_title_follows_the_side_and_scenario_until_a_name_is_typed(player):
    tab = player.open(made(player.post(PALAIS, {"points": 500})))
    assert "name" not in tab.saved.document
    tab.click("set_terms", scenario="hotel-meurice", side="french")
    assert title_of(tab.saved) == "French force 1: The Hôtel Meurice"
    tab.click("name_force", name="La Nueve")
    assert title_of(tab.saved) == "La Nueve"


def test_copies_of_a_named_force_are_told_apart(player):
    original = player.save(sicherung(name="1944"))
    second, third = copy(player, original), copy(player, original)
    other = copy(player, player.save(sicherung(name="Zug (750)")))
    assert [title_of(saved) for saved in (second, third, copy(player, second), other)] == [
        "1944 (2)",
        "1944 (3)",
        "1944 (4)",
        "Zug (750) (2)",
    ]


def test_the_api_stores_a_force_as_it_is_given(player):
    for given in ({}, {"number": 7}):
        stored = Tool(player.key).post("/api/v1/forces/", sicherung() | given).json()["force"]
        assert {key: stored[key] for key in stored.keys() & {"name", "number"}} == given
