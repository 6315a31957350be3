import pytest

from armies.catalogue import current_rulebook
from scenarios.briefing import brief_of
from scenarios.reference import SECTIONS, index_of
from tests.pseudo_locale import accent_the_catalogue, pseudo_language, untranslated
from tests.roster.forces import WEAPON_FIGURES


@pytest.fixture(scope="module", autouse=True)
def _accented_catalogue(module_db):
    with module_db():
        accent_the_catalogue()


@pytest.fixture
def plain_words(client, db):
    def plain_words(paths):
        with pseudo_language():
            pages = {path: client.get(path) for path in paths}
        assert {page.status_code for page in pages.values()} == {200}
        found = {path: untranslated(page.text, WEAPON_FIGURES) for path, page in pages.items()}
        return {path: words for path, words in found.items() if words}

    return plain_words


def test_the_home_page_and_every_brief_are_translated(plain_words):
    briefs = [f"/scenarios/{slug}/" for slug in current_rulebook().scenarios]
    assert plain_words(["/", "/more-games/", *briefs]) == {}


def test_the_references_lists_and_searches_are_translated(plain_words):
    paths = [
        "",
        "quick/",
        "?q=german",
        "?q=grand",
        "?q=ž0",
        "units/?q=ž0",
        *(f"{s}/" for s in SECTIONS),
    ]
    assert plain_words(f"/reference/{path}" for path in paths) == {}


@pytest.mark.parametrize("step", [7, pytest.param(1, marks=pytest.mark.slow)])
def test_the_references_articles_are_translated(plain_words, step):
    index = index_of(current_rulebook())
    urls = [item.url for section in SECTIONS for item in list(index[section].values())[::step]]
    assert plain_words(urls) == {}


def test_a_brief_is_not_kept_from_another_language(db):
    with pseudo_language():
        assert brief_of("grand-palais").sides[0].role == "Áţţáçķš"
    assert brief_of("grand-palais").sides[0].role == "Attacks"
