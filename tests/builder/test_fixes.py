import html
import re
from urllib.parse import parse_qsl

from tests.notation import SICHERUNG, document, platoon, sicherung


def fixes_on(page):
    found = re.findall(r'data-edit="(do=fix[^"]+)"', page.text)
    return [dict(parse_qsl(html.unescape(query))) for query in found]


def test_a_fix_shows_its_cost_and_makes_the_force_legal_in_one_click(player):
    tab = player.open(player.save(sicherung("heer-infantry-squad veteran")))
    page = player.get(tab.url)
    assert "Make it regular, <b>−15</b>" in page.text
    assert "stamp legal" in tab.click(**fixes_on(page)[0]).text


def test_a_fix_says_when_it_goes_over_the_points(player):
    short = document(platoon("sicherung-zug", "2x heer-infantry-squad"), points=120)
    page = player.get(player.save(short).get_absolute_url())
    assert "That leaves the force 30 over its points" in page.text


def test_a_fix_for_several_problems_is_listed_once(player):
    afoot = document(platoon("sicherung-zug", SICHERUNG), scenario="police-prefecture")
    page = player.get(player.save(afoot).get_absolute_url(), {"panel": "problems"})
    listed = page.text.partition('id="findings"')[2]
    assert listed.count(">Mount everyone") == 1


def test_a_fix_for_a_problem_that_has_gone_is_refused(player):
    tab = player.open(player.save(sicherung("heer-infantry-squad veteran")))
    fix = fixes_on(player.get(tab.url))[0]
    tab.click(**fix)
    assert "no longer applies" in tab.click(**fix).text
