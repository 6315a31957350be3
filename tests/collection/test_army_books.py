"""A collection of an army book's miniatures."""

import pytest

from armies.engine.collection import Collection, needs
from armies.engine.collection.document import read_collection
from armies.engine.collection.items import split
from armies.engine.collection.weapons import weapons_held_by
from armies.engine.force import Force
from armies.importers.collection_csv import read_collection_csv
from armies.views.collection.listing import MAX_FOUND

from .conftest import SHELF
from .test_page import REACH, counts_in

BRITISH = {"figures": {"british": {"lmg": 3, "rifle": 30}}, "models": {"british-cromwell": 1}}
FREE_GUN = "french-free-medium-at-gun"


def needed(rulebook, selector, slug, men=0, **options):
    rules = rulebook.platoon_rules(Force(rulebook.selectors[selector].side, 0), selector)
    return needs(rulebook, rules, slug, men, options)


def test_cavalry_need_no_motorcycles_and_motorcyclists_do(rulebook):
    def mounted(side, slug):
        options = rulebook.unit_types[slug].options.values()
        mounts = {option.slug: 1 for option in options if option.mounts}
        assert mounts
        return needed(rulebook, f"{side}-reinforced-platoon", slug, 6, **mounts)

    assert mounted("soviet", "soviet-cavalry-squad") == {"soviet/cavalry-carbine": 6}
    assert mounted("german", "kradschuetzen-squad") == {"german/rifle": 6, "motorcycle": 6}


def test_a_free_gun_is_the_model_of_the_one_that_is_paid_for(rulebook):
    paid = {"french-47mm-sa37-medium-at-gun": 1}
    assert needed(rulebook, "french-reinforced-platoon", FREE_GUN) == paid
    assert read_collection(rulebook, {"models": {FREE_GUN: 1}}).models == paid
    for name in (FREE_GUN, rulebook.unit_types[FREE_GUN].name):
        rows = f"Item,Count\n{name},1".encode()
        assert read_collection_csv(rulebook, rows, Collection()).counts == paid


@pytest.mark.slow
def test_every_figure_that_a_squad_can_need_can_be_counted(rulebook):
    for selector in (each for each in rulebook.selectors.values() if each.army):
        rules = rulebook.platoon_rules(Force(selector.side, 0), selector.slug)
        known = {"", "any", *weapons_held_by(rulebook, selector.army)}
        for offer in rules.offers(rulebook.unit_types):
            slug, men = offer.unit_type.slug, offer.unit_type.max_men
            for options in ({}, *({option: 1} for option in offer.options)):
                weapons = {split(item)[1] for item in needs(rulebook, rules, slug, men, options)}
                assert weapons <= known, (selector.slug, slug, options)


@pytest.mark.parametrize(
    ("row", "item"),
    [
        (",M10 Tank Destroyer", "m10"),
        ("French,M3 Half-track", "m3-half-track"),
        ("American,M10 Tank Destroyer", "american-m10-tank-destroyer"),
        ("UK,Rifle", "british/rifle"),
        ("French,Rifle", "french/rifle"),
    ],
)
def test_a_name_means_pariss_unit_unless_the_row_gives_another_army(rulebook, row, item):
    imported = read_collection_csv(rulebook, f"Army,Item,Count\n{row},2".encode(), Collection())
    assert imported.counts == {item: 2}


@pytest.mark.slow
@pytest.mark.usefixtures("army_books")
class TestPages:
    def test_only_what_is_owned_or_unfolded_is_sent(self, player):
        page = player.keep(BRITISH).get("/collection/")
        assert {split(item)[0] for item in counts_in(page)} == {"british", "motorcycle"}
        assert "1× Cromwell" in page.text
        assert len(page.content) < 50_000
        reply = player.click("", open="army-soviet army-british-tank")
        assert {"british-cromwell", "soviet/rifle"} <= counts_in(reply).keys()
        assert "soviet-t-34-medium-tank" not in counts_in(reply)
        stand_in = 'value="soviet-t-34-medium-tank"'
        assert (stand_in in page.text, stand_in in reply.text) == (False, True)

    def test_a_wide_search_shows_the_players_own_army_and_counts_the_rest(self, player):
        reply = player.keep(BRITISH).click("", q="tank")
        assert len(counts_in(reply)) == MAX_FOUND
        assert next(iter(counts_in(reply))).startswith("british-")
        assert "more match." in reply.text

    def test_what_can_i_field_has_the_books_that_the_collection_needs(self, player):
        page = player.keep(BRITISH).get(REACH)
        [british] = page.context["books"]
        assert (british.points > 500, page.context["scenarios"]) == (True, [])
        link = f"/new/british/?points={british.agreed}&amp;selector=british-reinforced-platoon"
        assert link in page.text
        paris = player.keep(SHELF).get(REACH).context
        assert (paris["books"], len(paris["scenarios"])) == ([], 7)
