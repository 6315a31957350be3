import pytest

from armies.engine.collection import Collection
from armies.engine.collection.document import (
    read_collection,
    read_stored_collection,
    write_collection,
)
from armies.engine.document import DocumentError

from .conftest import EMPTY, OUTDATED, SHELF


def test_what_is_read_is_written_back_the_same(rulebook):
    assert write_collection(read_collection(rulebook, SHELF)) == SHELF


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ({}, {}),
        ({"figures": None, "models": {"panther": None}, "counts_as": {"panther": None}}, {}),
        ({"figures": {"ffi": {"rifle": 0}}, "models": {"panther": 0}}, {}),
        ({"models": {" Panther": "2", "bus": 1.0}}, {"models": {"bus": 1, "panther": 2}}),
        ({"figures": {"FFI": {"bazooka": 1}}}, {"figures": {"ffi": {"bazooka": 1}}}),
        ({"counts_as": {"m10": "panther"}}, {"counts_as": {"m10": "panther"}}),
    ],
)
def test_what_does_no_harm_is_taken(rulebook, given, meant):
    assert write_collection(read_collection(rulebook, given)) == EMPTY | meant


@pytest.mark.parametrize(
    ("given", "path", "words"),
    [
        ([], "", "Expected an object"),
        ({"model": {}}, ".model", "did you mean `models`?"),
        ({"figures": {"germn": {}}}, ".figures.germn", "army `germn`: did you mean `german`?"),
        ({"figures": {"ffi": 3}}, ".figures.ffi", "Expected an object"),
        ({"figures": {"ffi": {"rifel": 3}}}, ".figures.ffi.rifel", "did you mean `rifle`?"),
        ({"figures": {"ffi": {"smg": 1.5}}}, ".figures.ffi.smg", "whole number, not 1.5"),
        ({"models": {"panter": 1}}, ".models.panter", "`panter`: did you mean `panther`?"),
        ({"models": {"hanomag": 1}}, ".models.hanomag", "did you mean `sdkfz-251-1`?"),
        ({"models": {"ffi-squad": 1}}, ".models.ffi-squad", "`ffi-squad` is not one model"),
        ({"models": {"german-major": 1}}, ".models.german-major", "as figures"),
        ({"models": {"bus": -1}}, ".models.bus", "negative"),
        ({"models": {"bus": True}}, ".models.bus", "whole number, not true"),
        ({"models": {"bus": 1001}}, ".models.bus", "The limit is 1,000"),
        ({"models": {"bus": 1, "BUS": 2}}, ".models.BUS", "`bus` is given twice"),
        ({"counts_as": {"bus": "bus"}}, ".counts_as.bus", "`bus` can't count as itself"),
        ({"counts_as": {"bus": "jep"}}, ".counts_as.bus", "`jep`: did you mean `jeep`?"),
        ({"counts_as": {"bus": "ffi-squad"}}, ".counts_as.bus", "`ffi-squad` is not one model"),
        ({"counts_as": {"ffi-squad": "bus"}}, ".counts_as.ffi-squad", "not one model"),
        ({"counts_as": {"bus": 1}}, ".counts_as.bus", "Expected text"),
    ],
)
def test_a_fault_is_named(rulebook, given, path, words):
    with pytest.raises(DocumentError) as error:
        read_collection(rulebook, given, path="collection")
    [fault] = error.value.faults
    assert fault.path == f"collection{path}"
    assert words in fault.message


def test_only_the_collection_that_had_a_slug_may_keep_it_once_it_has_gone(rulebook):
    stored = read_stored_collection(OUTDATED)
    assert write_collection(read_collection(rulebook, OUTDATED, keeping=stored)) == OUTDATED
    with pytest.raises(DocumentError, match="`maus`"):
        read_collection(rulebook, OUTDATED, keeping=Collection())
