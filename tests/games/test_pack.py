import json

import pytest

from scenarios.briefing import brief_of
from scenarios.games.pack import game_pack
from scenarios.games.state import GameState
from scenarios.models import Feature, Game, Scenario
from tests.aids.tables import accented_aids
from tests.pseudo_locale import accent_the_catalogue, plain_words, pseudo_language
from tests.roster.forces import SOURCE_TITLES, WEAPON_FIGURES
from tests.roster.pdfs import pages, sheets, text_of

from .conftest import example

TRAP, RUBBLE, WIRE = "Crossing a tank trap", "A tank crossing rubble", "Getting through wire"
CROWD, CIRCUS = "Crowd confusion", "Stampeding circus animals"
# Each scenario's dice tables, the boxes beside a German unit, and words from its score sheet.
SCENARIOS = {
    "police-prefecture": ({RUBBLE}, "DESTROYED CAPTURED", "Supply truck captured French 10"),
    "through-the-barricades": ({TRAP, RUBBLE, CROWD}, "DESTROYED", "German 5, or else French 5"),
    "around-the-barricades": ({TRAP, RUBBLE, CROWD}, "DESTROYED SURRENDERED ESCAPED", "5 each"),
    "telephone-exchange": ({TRAP, WIRE}, "DESTROYED", "German French Neither"),
    "grand-palais": ({CROWD, CIRCUS}, "DESTROYED", "Police squad 5 men 1"),
    "gates-of-paris": ({TRAP, WIRE}, "DESTROYED", "French 5 each, or else German 5"),
    "hotel-meurice": ({RUBBLE}, "DESTROYED", "General captured French 5, or else German 5"),
}


def state_of(game):
    return GameState(Game.objects.get(pk=game.id))


def printed(game, paper="a4"):
    return sheets(game_pack(state_of(game), paper))


def says(sheet, words):
    """A PDF keeps no spaces as such, and letter-spaced capitals read back with extra ones."""
    return "".join(words.split()) in "".join(sheet.replace("\u200b", "").split())


@pytest.mark.parametrize(
    "slug", [pytest.param(s, marks=pytest.mark.slow if n else ()) for n, s in enumerate(SCENARIOS)]
)
def test_each_scenarios_pack_has_all_that_its_game_needs(set_up, slug):
    game, brief = set_up(slug).start(), brief_of(slug)
    tables, boxes, scoring = SCENARIOS[slug]
    first, *middle, score = every = printed(game, "letter")
    state, inside = state_of(game), " ".join(middle)

    paragraphs = (*brief.account, *brief.setup, *brief.first_turn, *brief.aims, *brief.victory)
    for words in (brief.name, "SUGGESTED LAYOUT", "FORCES FROZEN", *paragraphs):
        assert says(first, words)
    for dice in game.dice:
        assert says(first, f"{dice} ORDER DICE")

    # One player with two platoons still gets one roster.
    rosters = sum(says(sheet, "ORDER OF BATTLE") for sheet in every)
    assert rosters == (4 if slug == "gates-of-paris" else 2)
    for force in state.forces.values():
        assert says(inside, force.roster["name"])
    for rule in (rule for group in brief.special_rules for rule in group.rules):
        assert says(inside, rule.name) and all(says(inside, text) for text in rule.paragraphs)
    assert {name for name in (TRAP, RUBBLE, WIRE, CROWD, CIRCUS) if name in inside} == tables

    for words in ("Score sheet", f"ATTRITION {boxes}", scoring, "Turn 6", "TOTAL"):
        assert says(score, words)
    for reminder in brief.reminders:
        assert says(score, reminder.text)
    for unit in state.units:
        assert says(inside, unit.name)
        assert says(score, f"{unit.name} {unit.detail} {unit.attrition}")

    for number, sheet in enumerate(every, 1):
        assert says(sheet, f"Sheet {number} of {len(every)}")
        assert len(sheet) > 300
        assert not says(sheet, "FAILS ITS CHECKS")


def test_four_players_get_a_sheet_each_with_their_names_as_typed(set_up):
    name = '#panic("x") *Cœur* $ü$ <b> ]'
    french = example("gates-of-paris", "french") | {"name": name}
    french["platoons"][1]["name"] = french["platoons"][1]["units"][0]["name"] = name
    game = set_up("gates-of-paris").start(french=french)
    platoons = [p for force in state_of(game).forces.values() for p in force.roster["platoons"]]
    every = printed(game, "letter")
    _, *four, rules = every[:6]
    assert all(says(sheet, name) for sheet in (every[0], four[3], every[-1]))
    for sheet, platoon in zip(four, platoons, strict=True):
        assert says(sheet, "ORDER OF BATTLE") and says(sheet, platoon["name"])
        assert all(says(sheet, unit["name"]) for unit in platoon["units"])
    assert says(rules, "Rules in play")


def test_a_dice_table_has_its_modifiers_follow_ups_and_oddities(set_up):
    text = " ".join(printed(set_up("hotel-meurice")))
    assert says(text, "Light or medium −1 · Heavy or super-heavy −2")
    assert says(text, "Direction D6: 1–2 left, 3–4 right, 5–6 back.")
    assert says(text, "The printed table stops at 6.")


def test_a_pair_that_fails_its_checks_is_marked_on_every_sheet(set_up):
    game = set_up("hotel-meurice")
    game.attach("german", example("hotel-meurice", "german") | {"points": 1500})
    every = printed(game)
    assert all(says(sheet, "FAILS ITS CHECKS") for sheet in every)
    assert says(every[0], "is built to 1,500 points, not 1,000.")
    assert says(every[0], "FRENCH · EQUAL POINTS No force yet")


def test_a_started_game_still_prints_once_its_scenario_has_gone(set_up):
    game = set_up("grand-palais").start()
    Game.objects.update(scenario="withdrawn")
    first, *middle, score = printed(game)
    assert says(first, "Assault on the Grand Palais") and says(first, "no longer in the catalogue")
    assert CIRCUS in " ".join(middle)
    assert says(score, "The armoured platoon is due from reserve.")


def test_a_game_not_yet_started_prints_once_its_scenario_has_gone(set_up):
    game = set_up("grand-palais")
    game.attach("french")
    Scenario.objects.filter(slug="grand-palais").delete()
    text = " ".join(printed(game))
    assert says(text, "no longer in the catalogue")
    assert says(text, example("grand-palais", "french")["name"])


def test_a_scenario_with_no_map_keeps_its_brief(set_up):
    Feature.objects.all().delete()
    first = printed(set_up("hotel-meurice"))[0]
    assert says(first, brief_of("hotel-meurice").name)
    assert says(first, brief_of("hotel-meurice").setup[0]) and not says(first, "SUGGESTED LAYOUT")


@pytest.mark.parametrize(
    "seat", ["spectator", *(pytest.param(s, marks=pytest.mark.slow) for s in ("german", "french"))]
)
def test_any_of_a_games_links_gives_the_pack(client, set_up, seat):
    reply = client.get(f"{set_up('grand-palais').pages[seat]}pack/")
    assert reply["Content-Type"] == "application/pdf"
    assert reply["Content-Disposition"] == 'attachment; filename="grand-palais-game-pack.pdf"'
    assert "no-store" in reply["Cache-Control"]
    assert "Score sheet" in text_of(reply.content)


@pytest.mark.parametrize(
    ("query", "width"), [pytest.param("", 595, marks=pytest.mark.slow), ("?paper=letter", 612)]
)
def test_the_page_and_the_api_print_on_the_paper_asked_for(client, set_up, query, width):
    game = set_up("grand-palais")
    replies = [
        client.get(f"{game.pages['french']}pack/{query}"),
        game.spectator.get(f"/api/v1/play/pack/{query}"),
    ]
    assert {round(page.mediabox.width) for r in replies for page in pages(r.content)} == {width}


def test_the_quick_reference_is_one_more_sheet_if_it_is_asked_for(client, set_up):
    pack = f"{set_up('grand-palais').pages['french']}pack/"
    plain, added = (client.get(pack + query).content for query in ("", "?parts=quick-reference"))
    assert len(pages(added)) == len(pages(plain)) + 1
    assert "Quick reference" in text_of(added) and "Quick reference" not in text_of(plain)
    assert "Unknown part `cards`" in client.get(f"{pack}?parts=cards", follow=True).text


def test_an_unknown_paper_is_named(client, set_up):
    game = set_up("grand-palais")
    page = client.get(f"{game.pages['french']}pack/?paper=a0", follow=True)
    assert "Unknown paper `a0`" in page.text
    reply = game.french.get("/api/v1/play/pack/?paper=a0")
    assert (reply.status_code, reply.json()["errors"][0]["path"]) == (400, "paper")


def test_without_a_games_link_there_is_no_pack(client, db):
    assert client.get("/play/rvl_nothing/pack/").status_code == 404
    assert client.get("/api/v1/play/pack/").status_code == 401


@pytest.mark.slow
def test_every_word_of_the_pack_is_translated(set_up, monkeypatch):
    def unnamed(side):
        force = example("police-prefecture", side)
        return json.loads(json.dumps(force), object_hook=without_players_words)

    def without_players_words(part):
        return {key: value for key, value in part.items() if key not in ("name", "notes")}

    monkeypatch.setattr("scenarios.games.pack.translated_aids", accented_aids)
    accent_the_catalogue()
    started = set_up("police-prefecture").start(unnamed("german"), unnamed("french"))
    with pseudo_language():
        text = " ".join(printed(started) + printed(set_up("telephone-exchange")))
    assert plain_words(text, SOURCE_TITLES) <= WEAPON_FIGURES


@pytest.mark.slow
@pytest.mark.parametrize("slug", ["police-prefecture", "gates-of-paris"])
def test_a_pack_that_is_set_in_pieces_has_everything_once(set_up, monkeypatch, slug):
    game = set_up(slug).start()
    whole = " ".join(printed(game))
    monkeypatch.setattr("armies.roster.typeset.MAX_WHOLE", 0)
    monkeypatch.setattr("armies.roster.pieces.MAX_PIECE", 5000)
    every = printed(game)
    parts = ["at stake", "Score sheet", "Community data", brief_of(slug).date]
    for words in (*parts, *(unit.name for unit in state_of(game).units)):
        assert " ".join(every).count(words) == whole.count(words) > 0, words
    assert all(f"Sheet {n} of {len(every)}" in sheet for n, sheet in enumerate(every, 1))
