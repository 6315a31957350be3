import re
from uuid import uuid4

import pytest

from armies.models import Link
from armies.services import links

pytestmark = pytest.mark.django_db
GAME = uuid4()


def test_a_token_resolves_to_its_subject_and_role():
    link = links.resolve(links.make(GAME, "german"), "german", "french")
    assert (link.subject, link.role) == (GAME, "german")


def test_a_token_opens_no_other_role():
    assert links.resolve(links.make(GAME, "spectator"), "german", "french") is None


def test_each_subject_and_role_has_one_token_of_its_own():
    pairs = [(GAME, "german"), (GAME, "french"), (uuid4(), "german")]
    made = [links.make(*pair) for pair in pairs]
    assert len(set(made)) == 3
    assert [links.make(*pair) for pair in pairs] == [links.find(*pair) for pair in pairs] == made


def test_looking_for_a_link_does_not_make_it():
    assert links.find(GAME, "german") is None
    assert not Link.objects.exists()


def test_a_token_is_long_and_is_not_stored():
    token = links.make(GAME, "german")
    assert re.fullmatch("rvl_[a-z2-7]{52}", token)
    assert token[4:] not in str(Link.objects.values().get())


def test_revoking_ends_one_role_for_good():
    german, french = links.make(GAME, "german"), links.make(GAME, "french")
    links.revoke(GAME, "german")
    assert links.make(GAME, "german") != german
    assert links.resolve(german, "german") is None
    assert links.resolve(french, "french")


def test_under_a_new_secret_key_the_old_token_and_the_shown_one_both_work(settings):
    old = links.make(GAME, "german")
    settings.SECRET_KEY = "another machine's"
    new = links.find(GAME, "german")
    assert old != new == links.find(GAME, "german")
    assert [links.resolve(token, "german").subject for token in (old, new)] == [GAME, GAME]


def test_revoking_ends_the_tokens_of_every_secret_key(settings):
    old = links.make(GAME, "german")
    settings.SECRET_KEY = "another machine's"
    new = links.find(GAME, "german")
    links.revoke(GAME, "german")
    assert [links.resolve(token, "german") for token in (old, new)] == [None, None]
