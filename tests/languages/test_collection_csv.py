"""A collection's CSV is in French, and imports back in either interface."""

import pytest
from django.utils.translation import override

from armies.engine.collection import Collection, is_model
from armies.engine.collection.weapons import weapons_held_by
from armies.importers.collection_csv import collection_csv, read_collection_csv
from armies.views.collection.spreadsheet import EXAMPLE

from .lists import LANGUAGES, exported


def collection_back(rulebook, raw, language):
    with override(language):
        back = read_collection_csv(rulebook.in_language(language), raw, Collection())
    assert back.skipped == []
    return back.over(Collection())


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_collections_csv_is_in_french_and_comes_back(rulebook, language):
    models = {"german-truck": 2, "motorcycle": 1, "panzer-35r": 1}
    figures = {"german": {"rifle": 30}, "ffi": {"other": 2}}
    owned = Collection(figures, models, {"panzer-35h": "panzer-35r"})
    text = exported(rulebook, collection_csv, owned)
    assert text.splitlines()[:4] == [
        "\ufeffArmée;Élément;Nombre;Joué avec",
        ";Moto;1;",
        "Allemands;Fusil;30;",
        "Allemands;Camion;2;",
    ]
    back = collection_back(rulebook, text[1:].encode("cp1252"), language)
    assert (back.counts, back.counts_as) == (owned.counts, owned.counts_as)
    with override("fr"):
        example = str(EXAMPLE).encode()
    assert collection_back(rulebook, example, language).counts["german-truck"] == 2


@pytest.mark.slow
@pytest.mark.parametrize("written_in", LANGUAGES)
def test_everything_that_can_be_owned_comes_back(rulebook, written_in):
    models = [s for s, each in rulebook.unit_types.items() if is_model(each) and not each.model]
    held = {army: dict.fromkeys(weapons_held_by(rulebook, army), 2) for army in rulebook.armies}
    owned = Collection({army: own for army, own in held.items() if own}, dict.fromkeys(models, 2))
    raw = exported(rulebook, collection_csv, owned, written_in).encode()
    assert [collection_back(rulebook, raw, each) for each in LANGUAGES] == [owned, owned]
