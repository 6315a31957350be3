"""The lobby's and the host's forms, sent twice or from a page that is out of date."""

import pytest

from armies.models import SavedForce
from scenarios.models import Game

from .conftest import example

MEURICE = "hotel-meurice"


@pytest.fixture
def game(set_up):
    return set_up(MEURICE)


def seen(host, game):
    return {"seen": host.get(game.pages["german"]).context["sides"][0].whole.choice}


@pytest.mark.parametrize("how", ["build", "copy", "armour"])
def test_a_force_asked_for_twice_is_made_once(host, game, how):
    game.attach("german")
    form = {"how": how, **seen(host, game)}
    # The other side's choice is no reason to refuse this one's.
    game.attach("french")
    host.post(f"{game.pages['german']}force/", form)
    second = host.post(f"{game.pages['german']}force/", form, follow=True)
    assert SavedForce.objects.count() == 1
    assert "so it was not replaced" in str(*second.context["messages"])


def test_attaching_twice_is_no_error_but_a_stale_page_replaces_nothing(host, game):
    first, other = (host.save(example(MEURICE, "german") | {"name": name}) for name in "AB")
    form = seen(host, game)
    replies = [
        host.post(f"{game.pages['german']}attach/{saved.pk}/", form, follow=True)
        for saved in (first, first, other)
    ]
    assert [len(reply.context["messages"]) for reply in replies] == [0, 0, 1]
    assert game.now["sides"]["german"]["force"]["name"] == "A"


def test_attaching_a_force_that_has_since_been_deleted_says_so(host, game):
    saved = host.save(example(MEURICE, "german"))
    host.post(f"/forces/{saved.pk}/delete/")
    reply = host.post(f"{game.pages['german']}attach/{saved.pk}/", follow=True)
    assert "That force has been deleted" in reply.text
    assert game.now["sides"]["german"] is None


def test_a_link_replaced_twice_is_replaced_once(host, game):
    replace = f"/games/{game.id}/links/french/", {"seen": game.pages["french"]}
    first, second = (host.post(*replace, follow=True) for _ in range(2))
    assert game.pages["french"] != first.context["paths"]["french"]
    assert first.context["paths"] == second.context["paths"]
    assert "already been replaced" in second.text


@pytest.mark.parametrize("form", ["delete", "links/french"])
def test_a_form_of_a_deleted_game_leads_to_the_list(host, game, form):
    host.post(f"/games/{game.id}/delete/")
    reply = host.post(f"/games/{game.id}/{form}/", follow=True)
    assert (reply.status_code, reply.redirect_chain) == (200, [("/games/", 302)])
    assert "already been deleted" in reply.text


@pytest.mark.parametrize("typed", ["1 500", "1.500", "1500 pts"])
def test_agreed_points_are_read_as_people_type_them(host, typed):
    host.post("/games/", {"scenario": MEURICE, "points": typed})
    assert Game.objects.get().points == 1500
