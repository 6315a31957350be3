import pytest

from tests.pseudo_locale import pseudo_language, untranslated

from .tables import accented_aids


@pytest.fixture(autouse=True)
def _pseudo_locale(monkeypatch):
    monkeypatch.setattr("scenarios.views.aids.translated_aids", accented_aids)
    with pseudo_language():
        yield


@pytest.mark.parametrize(
    "path",
    [
        "",
        "tank-trap/?crew=veteran&dice=6",
        "rubble/?tank=heavy&dice=6,5",
        "wire/?cutters=yes&attempt=4&dice=1",
        "wire/?way=engineers",
        "crowd-confusion/?hits=12&dice=1,2",
        "crowd-confusion/?hits=0&dice=7",
        "rubble/?dice=6,1",
        "wire/?way=engineers&dice=1",
    ],
)
def test_every_word_is_translated(client, path):
    assert untranslated(client.get(f"/aids/{path}").text) == set()


def test_a_wrong_answer_shows_only_the_slugs_that_would_do(client):
    page = client.get("/aids/rubble/?crew=é").text
    assert untranslated(page) == {"inexperienced", "regular", "veteran"}
