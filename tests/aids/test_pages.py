import re

import pytest
from django.utils.html import strip_tags

from scenarios.aids import all_aids


def text(reply):
    shown = re.sub(r"<script.*?</script>", "", reply.text)
    return " ".join(strip_tags(shown).split())


@pytest.mark.parametrize("aid", all_aids().values(), ids=all_aids())
def test_the_index_leads_to_each_aid(client, aid):
    assert f'href="/aids/{aid.slug}/"' in client.get("/aids/").text
    assert aid.name in text(client.get(f"/aids/{aid.slug}/"))


def test_an_unknown_aid_is_not_found(client):
    assert client.get("/aids/minefield/").status_code == 404


def test_the_address_sets_the_answers_and_the_odds(client):
    reply = client.get("/aids/rubble/?tank=heavy")
    assert 'name="tank" value="heavy" checked' in reply.text
    assert "Into a cellar total 0 or less 33.3% 2 in 6" in text(reply)
    assert "Crosses total 5–6 Can’t happen" in text(reply)


def test_a_near_certainty_is_not_rounded_to_one(client):
    assert "At least once: over 99.9%" in text(client.get("/aids/crowd-confusion/?hits=12"))


def test_a_real_die_joins_those_in_the_address(client):
    reply = client.get("/aids/rubble/?crew=regular&solid=yes&dice=4&die=6")
    assert reply["Location"] == "/aids/rubble/?solid=yes&dice=4,6"


def test_a_roll_lands_in_the_address_so_that_reloading_keeps_it(client):
    reply = client.get("/aids/circus-animals/?roll=1")
    assert re.fullmatch(r"/aids/circus-animals/\?dice=[1-6](,[1-6]){5}", reply["Location"])


def test_a_die_is_read_without_scripts(client):
    reply = client.get("/aids/wire/?cutters=yes&die=4", follow=True)
    assert "Gets through Rolled 4 + 2 (wire cutters) = 6" in text(reply)


def test_a_total_above_the_table_is_pointed_out_before_any_roll(client):
    assert "Rivoli reads more as 5–6" not in text(client.get("/aids/tank-trap/"))
    assert "Rivoli reads more as 5–6" in text(client.get("/aids/tank-trap/?crew=veteran"))


@pytest.mark.parametrize(
    ("query", "message"),
    [
        (
            "rubble/?crew=elite",
            "crew: Crew must be “inexperienced”, “regular” or “veteran”, not “elite”.",
        ),
        ("crowd-confusion/?hits=0", "hits: Hits must be a number from 1 to 12, not “0”."),
        ("rubble/?dice=7", "dice: A die shows 1 to 6, not “7”."),
        ("rubble/?dice=6,1", "dice: This roll takes 1 die, not 2."),
        ("wire/?way=engineers&die=1", "dice: This roll takes no dice, not 1."),
    ],
)
def test_a_bad_value_is_named(client, query, message):
    reply = client.get(f"/aids/{query}")
    assert reply.status_code == 400
    assert message in text(reply)


def test_a_bad_value_keeps_the_other_answers_and_reads_no_die(client):
    reply = client.get("/aids/rubble/", {"tank": "heavy", "crew": "<b>x", "dice": "3"})
    assert 'name="tank" value="heavy" checked' in reply.text
    assert "not “&lt;b&gt;x" in reply.text
    assert "Rolled" not in text(reply)


@pytest.mark.parametrize("slug", all_aids())
def test_each_aid_links_to_its_rule_in_the_reference(client, db, slug):
    link = re.search(r'href="([^"]+)">Read the whole rule', client.get(f"/aids/{slug}/").text)
    assert client.get(link[1]).status_code == 200
