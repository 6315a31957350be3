"""Free play between the army books' forces."""

import json
import re
from types import SimpleNamespace

import pytest

from armies.engine.document import write_force
from armies.engine.evaluate import evaluate
from armies.engine.force import Force, Platoon
from scenarios.games.card_figures import cards_of
from scenarios.games.core import cards
from scenarios.games.core.agreement import FreePlay, Place, agree
from scenarios.games.core.excerpt import read_excerpt, write_excerpt
from scenarios.games.forces import GameForce
from scenarios.games.forms import GameForm
from scenarios.games.generating import generate_pair
from scenarios.games.new_forces import generated_force, started_force
from scenarios.models import Game
from tests.players import Tool
from tests.pseudo_locale import pseudo_language
from tests.roster.forces import army, legal_zug, unit
from tests.roster.pdfs import text_of


def fielding_all(rulebook, selector, step):
    """Units of every slot with their options, and the last of each choice."""
    rules = rulebook.platoon_rules(Force(selector.side, 1000), selector.slug)
    units = [
        unit(offer.unit_type.slug, f"u{n}", options=dict.fromkeys(offer.options, 1))
        for n, offer in enumerate(rules.offers(rulebook.unit_types))
        if n % step == 0 or offer.free_rule or offer.price_rule
    ]
    chosen = tuple(rule.choices[-1] for rule in rules.rules if rule.choices)
    return Force(selector.side, 1000, (Platoon(selector.slug, tuple(units)),), army_rules=chosen)


def assert_excerpt_holds(rulebook, force):
    excerpt = read_excerpt(json.loads(json.dumps(write_excerpt(rulebook, [force]))))
    assert GameForce.of(evaluate(excerpt, force)) == GameForce.of(evaluate(rulebook, force))


@pytest.mark.parametrize(
    "slug", ["british-armoured-platoon", "french-reinforced-platoon", "german-1945-last-levy"]
)
def test_an_excerpt_gives_the_same_verdict_and_roster(rulebook, slug):
    assert_excerpt_holds(rulebook, fielding_all(rulebook, rulebook.selectors[slug], 9))


@pytest.mark.slow
def test_an_excerpt_holds_for_every_selector(rulebook):
    for selector in (each for each in rulebook.selectors.values() if each.army):
        assert_excerpt_holds(rulebook, fielding_all(rulebook, selector, 3))


def test_an_excerpt_names_a_choice_that_was_not_on_offer(rulebook):
    assert_excerpt_holds(rulebook, legal_zug(army_rules=("british-rapid-fire",)))


def test_an_excerpt_has_no_other_platoons_rules_or_notes(rulebook):
    written = json.dumps(write_excerpt(rulebook, [legal_zug()]))
    assert "reinforced-platoon" not in written and '"note"' not in written
    written = json.dumps(write_excerpt(rulebook, [army("british")]))
    assert "british-bombardment" in written and "british-1944-normandy" not in written


@pytest.mark.parametrize(
    ("side", "from_reserve", "routs"),
    [("american", 0, True), ("japanese", -1, False), ("soviet", -1, True)],
)
def test_a_card_follows_its_armys_rules(rulebook, monkeypatch, side, from_reserve, routs):
    monkeypatch.setattr("scenarios.games.card_figures.current_rulebook", lambda: rulebook)
    verdict = evaluate(rulebook, army(side, unit(f"{side}-medic")))
    card = cards_of(GameForce.of(verdict).units, verdict)["u1"]
    assert card.tracker(cards.RESERVE).effects[True].morale == from_reserve
    assert ("so it routs" in card.tracker(cards.PINS).effects[10].warning) == routs


def test_the_form_starts_with_german_and_french(rulebook):
    form = GameForm(rulebook)
    assert form.fields["first_side"].choices[0][0] == "german"
    assert form["second_side"].value() == "french"


def test_both_players_may_field_one_side(host):
    asked = {"free_play": {"sides": ["german", "german"], "attacker": "german"}, "points": 300}
    links = Tool(host.key).post("/api/v1/games/", asked).json()["links"]
    assert list(links) == ["german", "german-b", "spectator"]
    first, second = (Tool(links[side]["token"]) for side in ("german", "german-b"))
    lobby = first.post("/api/v1/play/generate/").json()["lobby"]
    assert [side["allowance"] for side in lobby.values()] == [390, 300]

    saved = host.save(write_force(legal_zug(points=300)))
    assert f"attach/{saved.pk}/" in host.get(links["german-b"]["url"]).text
    host.post(f"{links['german-b']['url']}attach/{saved.pk}/")
    assert second.post("/api/v1/play/start/").status_code == 200
    first.post(
        "/api/v1/play/marks/",
        {"type": "unit", "side": "german-b", "unit": "lt", "fate": "destroyed"},
    )
    first.post("/api/v1/play/marks/", {"type": "end"})
    assert "German B side" in host.get(f"{links['german']['url']}roster/german-b/").text
    assert "German A victory, 2–0" in host.get(links["german-b"]["url"]).text


@pytest.mark.slow
@pytest.mark.usefixtures("army_books")
@pytest.mark.parametrize(
    ("sides", "said"),
    [
        (("british", "japanese"), ["take the better of two dice", "All units are Fanatics"]),
        (("american", "american"), ["without the usual -1"]),
    ],
)
def test_a_game_between_armies_from_the_form_to_the_pack(host, sides, said):
    form = {"scenario": "free-play", "first_side": sides[0], "second_side": sides[1], "ready": "1"}
    host.post("/games/", form | {"points": 500})
    links = Tool(host.key).get(f"/api/v1/games/{Game.objects.get().pk}/").json()["links"]
    link = links[sides[0]]
    assert host.get(link["url"]).text.count("known slips") == 2
    assert Tool(link["token"]).post("/api/v1/play/start/").status_code == 200
    page = host.get(link["url"]).text
    pack = " ".join(text_of(host.get(f"{link['url']}pack/?parts=quick-reference").content).split())
    assert page.count("known slips") == 2
    assert ("Coming on from reserve" in pack) == ("american" not in sides)
    assert page.count("<summary>Army rules</summary>") == 2
    assert all(words in page and words in pack for words in said)
    assert "THE LIBERATION OF PARIS" not in pack


@pytest.mark.parametrize(
    ("sides", "selector"),
    [
        (("german", "british"), "german-reinforced-platoon"),
        (("french", "japanese"), "french-reinforced-platoon"),
        (("german", "french"), "sicherung-zug"),
        (("german", "german"), "sicherung-zug"),
    ],
)
def test_a_side_leaves_paris_to_meet_an_army_that_was_not_there(rulebook, sides, selector):
    agreement = agree(rulebook, FreePlay(), 300, sides)
    state, place = SimpleNamespace(rulebook=rulebook, agreement=agreement), Place(sides[0])
    assert [each.selector for each in started_force(state, place).platoons] == [selector]
    generated = generated_force(state, place, "balanced", None)[1].force
    for force in (generated, generate_pair(rulebook, agreement)[sides[0]]):
        used = {each.selector for each in force.platoons if rulebook.selectors[each.selector].army}
        assert used == {selector} - {"sicherung-zug"}


@pytest.mark.parametrize(
    ("other", "posted", "attacker"),
    [
        ("soviet", "first_side", "british"),
        ("soviet", "second_side", "soviet"),
        ("british", "second_side", "british-b"),
        ("soviet", "soviet", "soviet"),
        ("soviet", "", ""),
        ("soviet", "german", None),
    ],
)
def test_the_attacker_is_offered_by_place_and_still_taken_by_name(
    rulebook, other, posted, attacker
):
    sides = {"first_side": "british", "second_side": other}
    form = GameForm(rulebook, {"scenario": "free-play", "attacker": posted, **sides})
    assert re.findall(r'value="(\w*)"', str(form["attacker"])) == ["", *sides]
    assert (form.agreement.free_play.attacker if form.is_valid() else None) == attacker


def test_a_mirror_match_is_named_in_the_readers_language():
    game = Game(document={"sides": [["british", "British"], ["british-b", "British"]]})
    assert list(game.sides.values()) == ["British A", "British B"]
    with pseudo_language():
        assert {"British A", "British B"}.isdisjoint(game.sides.values())
