import re

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from .examples import BANDS, FIRST_ATTACK, as_typed, attack


def test_the_front_page_sets_up_a_battle_and_lists_it(client, db):
    assertContains(client.post("/dinant/", {"name": "Houx"}, follow=True), "French link")
    assertContains(client.get("/dinant/"), "Houx")


def test_the_odds_need_no_names(battle):
    typed = as_typed(FIRST_ATTACK) | {"attacker.units[0].name": ""}
    assertContains(battle.host.get(f"{battle.pages['german']}odds/", typed), "D6 +4")


def test_the_odds_say_what_they_lack(battle):
    typed = as_typed(FIRST_ATTACK) | {"defender.units[0].quality": ""}
    response = battle.host.get(f"{battle.pages['german']}odds/", typed)
    assertContains(response, "Defender, unit 1, quality: The point unit needs its quality.")


@pytest.mark.parametrize("htmx", [True, False])
def test_an_impossible_combat_names_its_row_and_keeps_what_was_typed(battle, htmx):
    typed = as_typed(attack()) | {
        "defender.units[4].name": "<Gap>",
        "defender.units[4].factor": "x",
    }
    response = battle.submit("fight", htmx=htmx, **typed)
    for kept in (
        "Defender, unit 5, combat factor: Expected a whole number",
        'name="defender.units[4].factor" aria-invalid="true" value="x"',
        'value="&lt;Gap&gt;"',
        'name="dice.attack" value="3" checked',
    ):
        assertContains(response, kept, status_code=422)


def test_the_point_unit_may_follow_a_blank_row(battle):
    late = {"name": "Late", "factor": 1, "quality": 7}
    typed = {f"defender.units[3].{key}": value for key, value in late.items()}
    battle.submit("fight", **as_typed(attack()) | typed | {"defender.point": 3})
    assert battle.now["fight"]["results"][0]["quality"] == 7


def test_a_die_for_a_roll_that_is_not_made_is_set_aside(battle):
    assert battle.submit("fight", **as_typed(attack()), **{"dice.first_shot": 4}).status_code == 200


def test_impossible_bands_name_their_field_and_are_kept(battle):
    response = battle.submit("bands", **BANDS | {"category_4": 2})
    assertContains(response, "Category 4: It must start above category 3", status_code=422)
    assertContains(response, 'name="category_5" value="9"', status_code=422)


@pytest.mark.parametrize(
    ("move", "typed", "error"),
    [
        (
            "bands",
            {"category_5": ""},
            "Category 5: Enter the lowest margin that gives this category.",
        ),
        ("bands", {"category_3": "x"}, "Category 3: Expected a whole number, not the text “x”."),
        ("fight", {"side": ""}, "Who attacks: Choose the side that attacks."),
        (
            "fight",
            {"attacker.point": 4},
            "Attacker, point unit: Mark one of the stack’s units as its point unit.",
        ),
        (
            "fight",
            {"defender.units[0].name": "`A`", "defender.units[1].name": "`A`"},
            "Defender, unit 2, name: `A` is in this stack twice.",
        ),
        ("superiority", {}, "Roll: Say which roll it is played on."),
        ("reveal", {"chit": 1}, "Reason: Say why the chit is turned over."),
    ],
)
def test_an_error_is_a_sentence_after_its_fields_label(battle, move, typed, error):
    response = battle.submit(move, **BANDS | as_typed(attack()) | typed)
    assertContains(response, f"<p>{error}</p>", status_code=422)


@pytest.mark.parametrize("typed", ["", "?" * 300, "1.500", "-1"])
@pytest.mark.parametrize("move", ["bands", "fight", "reveal", "share"])
def test_no_error_shows_a_key_or_a_backtick(battle, move, typed):
    share = {"chit": 1, "shares": [{"unit": "A", "losses": 1, "retreats": 1}]}
    names = as_typed(FIRST_ATTACK | BANDS | share | {"reason": 1, "revision": 1})
    names |= {"attacker.hex": "", "attacker.modifier": ""}
    response = battle.submit(move, **dict.fromkeys(names, typed))
    errors = re.findall(r'class="note bad faults".*?</div>', response.text)
    assert len(errors) == 1
    assert re.findall(r"`|_|is required", errors[0]) == []


def test_no_datalist_is_morphed(battle):
    """Chromium crashes once a morph has moved one. The browser tests play the moves that did."""
    regions = battle.host.get(f"{battle.pages['german']}poll/").text
    assert re.findall(r"<datalist.*?>", regions) == [
        '<datalist id="covered" hx-swap-oob="innerHTML">'
    ]
    before = regions.partition("<datalist")[0]
    assert before.count("<div") == before.count("</div>")


def test_the_bands_are_labelled_as_the_players(battle):
    assertContains(battle.submit("bands", **BANDS), "Entered by you from your rulebook")


def test_an_unlawful_sharing_names_the_unit_and_is_kept(battle):
    battle.put_on_top("green", "L")
    battle.reveal(battle.hit())
    typed = as_typed({"chit": 1, "shares": [{"unit": "Point"}, {"unit": "Other", "losses": 1}]})
    response = battle.submit("share", **typed)
    assertContains(response, "Sharing, Point: The point unit can’t take", status_code=422)
    assertContains(response, 'name="shares[1].losses" value="1"', status_code=422)


def test_sharing_a_chit_that_has_gone_says_so(battle):
    assertContains(battle.submit("share", chit=5), "No chit on the map", status_code=422)


def test_a_poll_is_empty_until_something_changes(battle):
    poll = f"{battle.pages['french']}poll/?revision={battle.now['revision']}"
    assert battle.host.get(poll).status_code == 204
    battle.hit()
    assertContains(battle.host.get(poll), "Point and Other")


def test_a_spectator_has_no_controls(battle):
    battle.hit()
    assertNotContains(battle.host.get(battle.pages["spectator"]), "<button")
    assert battle.submit("undo", "spectator").status_code == 403
