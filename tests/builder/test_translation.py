"""In another language, no page, panel or reply of the builder shows an English word."""

import re

import pytest
from django.utils import translation

from armies.builder.clicks import EDITS
from armies.models import Unit
from armies.services import rates
from tests.notation import SICHERUNG, document, platoon, sicherung
from tests.pseudo_locale import accent_the_catalogue, plain_words, pseudo_language, untranslated

from .test_fixes import fixes_on

NAME = "Ǫŕñé"
# Legal or not, these have every kind of line, problem and house rule that the builder shows.
BUSY = document(
    platoon(
        "sicherung-zug",
        SICHERUNG,
        "heer-infantry-squad id=squad veteran men=10 lmg in=truck",
        "german-truck id=truck price=30",
        "pak-36 id=gun in=tow",
        "german-truck id=tow",
        "2x panzer-ii",
        "tiger-i",
        "unlisted id=unlisted price=10",
    ),
    platoon("normandy-1944"),
    points=500,
    attacker=True,
    waived=["slot-max", "cannot-carry"],
    emplacements={"sandbags": 2},
)
BUSY["platoons"][0]["units"][-1]["name"] = NAME
FORCES = [
    BUSY,
    sicherung(scenario="police-prefecture"),
    document(side="french", scenario="grand-palais"),
    sicherung(scenario="telephone-exchange"),
]
PANELS = ["add:0:squads", "add:0:armour", "platoon:0", "selectors", "settings", "styles"]


@pytest.fixture(scope="module")
def _accented_catalogue(module_db):
    with module_db():
        accent_the_catalogue()


@pytest.fixture(autouse=True)
def _another_language(_accented_catalogue, db):
    with pseudo_language():
        yield


def english_in(*responses):
    assert {response.status_code for response in responses} <= {200, 400, 409, 422}
    return set().union(*(untranslated(response.text) for response in responses))


def test_the_builder_and_its_panels(player):
    busy, *others = (player.save(force).get_absolute_url() for force in FORCES)
    panels = [*PANELS, "problems", "change:squad", "selector:0"]
    panels += [f"unit:{id}" for id in ("squad", "truck", "gun", "unlisted")]
    pages = [player.get(busy, {"panel": panel}) for panel in panels]
    assert english_in(*pages, *map(player.get, others)) == set()


def test_a_search(tab):
    replies = [tab.click(shown="add:0", search=query) for query in (NAME, "3")]
    assert english_in(*replies) == set()


def test_what_is_said_of_a_collection(player):
    models = {"german-truck": 1, "panzer-35r": 3}
    figures = {"german": {"rifle": 12}}
    player.own(figures=figures, models=models, counts_as={"panzer-ii": "panzer-35r"})
    tab = player.open(player.save(BUSY))
    replies = [tab.click(panel=panel) for panel in ("add:0", "problems", "unit:squad")]
    replies += [player.get(f"{tab.url}roster/"), tab.click("use_collection", on="")]
    assert english_in(*replies) == set()


def test_what_was_cached_or_stored_in_english(player):
    with translation.override("en-gb"):
        tab = player.open(player.save(BUSY))
        tab.click("add_unit", platoon=0, slug="tiger-i")
        fixes = fixes_on(player.get(tab.url))
    page = player.get(tab.url)
    assert fixes_on(page) == fixes != []
    assert english_in(page, tab.click("undo")) == set()


def test_the_sentences_that_scripts_show(player, tab):
    sentences = re.findall(r'data-(?:status-\d+|otherwise)="([^"]+)"', player.get(tab.url).text)
    assert len(sentences) == 7
    assert plain_words(" ".join(sentences)) == set()


@pytest.mark.slow
def test_each_edit_and_its_undo(player):
    tab = player.open(player.save(BUSY))
    fields = {"id": "squad", "platoon": 1, "index": 0, "step": -1, "name": NAME, "notes": NAME}
    fields |= {"men": 6, "count": 1, "price": 5, "points": 9, "quality": "regular"}
    fields |= {"selector": "sicherung-zug", "side": "french", "setting": "outskirts"}
    slugs = {"option": "lmg", "emplacement": "sandbags", "ride": "german-truck"}
    replies = []
    for do in EDITS:
        slug = slugs.get(do.partition("_")[2], "milice-squad")
        code = "cannot-carry" if do == "enforce" else "option-limit"
        replies += [tab.click(do, slug=slug, code=code, **fields), tab.click("undo")]
    refused = [do for do, r in zip(EDITS, replies[::2], strict=True) if r.status_code != 200]
    # This force is for no team's scenario, and its army chooses no rule.
    assert refused == ["toggle_team_platoon", "choose_army_rule"]
    assert english_in(*replies, tab.click("redo")) == set()


def test_fixes_completions_and_refusals(player):
    tab = player.open(player.save(sicherung("heer-infantry-squad veteran", points=300)))
    fix = fixes_on(player.get(tab.url))[0]
    replies = [tab.click("undo"), tab.click("redo"), tab.click(**fix), tab.click(**fix)]
    replies += [tab.click("complete", style=style) for style in ("armour", "armour", NAME)]
    id = tab.force.units[1].id
    for do, on in (("lock", 1), ("swap", ""), ("lock", ""), ("exclude", 1), ("swap", "")):
        replies.append(tab.click(do, id=id, slug="milice-squad", on=on, panel=f"unit:{id}"))
    replies += [tab.click("set_points", points=points) for points in ("", NAME)]
    replies += [tab.click(NAME), tab.click("undo", revision=1), tab.click(revision=1)]
    assert english_in(*replies) == set()


def test_a_changed_catalogue(player):
    tab = player.open(player.save(sicherung(points=150)))
    lieutenant = Unit.objects.get(pk="german-second-lieutenant")
    lieutenant.cost_regular += 5
    lieutenant.save()
    pages = [player.get(tab.url), player.get("/forces/"), tab.click("set_points", points=151)]
    assert english_in(*pages) == set()


def test_the_start_page(player):
    pages = [player.get(url) for url in ("/new/german/", "/new/grand-palais/german/")]
    for posted in ({"points": NAME}, {"points": 5, "style": "armour"}):
        pages.append(player.post("/new/grand-palais/german/", posted))
    assert english_in(*pages) == set()


def test_my_forces(player):
    pages = [player.get(f"/forces/{query}") for query in ("", "?deleted=1", f"?q={NAME}")]
    for _ in range(21):
        url = player.save(sicherung()).get_absolute_url()
    pages += [player.post(f"{url}{action}/", follow=True) for action in ("copy", "delete")]
    pages += [player.get("/forces/?deleted=1"), player.post(f"{url}restore/", follow=True)]
    assert english_in(*pages, player.get("/forces/?page=2")) == set()


def test_each_rate_limit():
    limits = [limit for limit in vars(rates).values() if isinstance(limit, rates.Limit)]
    assert plain_words(" ".join(str(rates.RateLimitedError(x, 90)) for x in limits)) == set()
