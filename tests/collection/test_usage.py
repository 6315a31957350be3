"""What a force needs, and what it would borrow."""

from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings, strategies as st

from armies.engine.collection import Collection, Usage, name_of, needs_of
from armies.engine.collection.editing import larger_of, topped_up
from armies.engine.document import read_stored_force
from armies.engine.resolve import resolve_force
from tests.notation import document, platoon

MODELS, WEAPONS = "abcd", ("x/rifle", "x/smg", "x/other")
counts = st.integers(0, 2)
stand_ins = st.dictionaries(st.sampled_from(MODELS), st.sampled_from(MODELS)).map(
    lambda pairs: {unit: model for unit, model in pairs.items() if unit != model}
)
collections = st.builds(
    lambda owned, counts_as: Collection(counts_as=counts_as).plus(owned),
    st.fixed_dictionaries(dict.fromkeys([*MODELS, *WEAPONS], counts)),
    stand_ins,
)
needed = st.dictionaries(st.sampled_from([*MODELS, *WEAPONS[:2], "x/any"]), counts, max_size=5)


def least_borrowed(collection, needs):
    """Tries every way to give each man and unit a miniature that he may use."""
    usable = {"x/any": WEAPONS} | {u: (u, model) for u, model in collection.counts_as.items()}
    owned = Counter(collection.counts)
    ways = product(*(usable.get(item, (item,)) for item in Counter(needs).elements()))
    return min((Counter(way) - owned).total() for way in ways)


@settings(max_examples=100, deadline=None)
@given(collections, needed)
def test_no_way_to_share_out_the_miniatures_borrows_less(collection, needs):
    usage = Usage(collection, needs)
    assert usage.borrowed == least_borrowed(collection, needs)
    assert Usage(topped_up(collection, usage.to_borrow), needs).to_borrow == {}


@pytest.mark.parametrize(
    ("models", "most"),
    [("abc", 1), *(pytest.param(*c, marks=pytest.mark.slow) for c in (("abc", 2), ("abcd", 1)))],
)
def test_nor_with_any_chain_or_ring_of_stand_ins(models, most):
    amounts = [
        dict(zip(models, each, strict=True))
        for each in product(range(most + 1), repeat=len(models))
    ]
    for chosen, owned, needs in product(product(models, repeat=len(models)), amounts, amounts):
        counts_as = {u: model for u, model in zip(models, chosen, strict=True) if u != model}
        collection = Collection(models=owned, counts_as=counts_as)
        assert Usage(collection, needs).borrowed == least_borrowed(collection, needs), needs


@settings(max_examples=50, deadline=None)
@given(collections, needed, st.sampled_from([*MODELS, *WEAPONS[:2], "x/any"]))
def test_all_that_is_left_can_be_fielded_without_borrowing_more(collection, needs, item):
    usage = Usage(collection, needs)
    assert usage.with_more({item: usage.left(item)}).borrowed == usage.borrowed


def test_a_model_leaves_its_own_unit_if_that_has_a_stand_in_too():
    collection = Collection(models={"b": 1, "c": 1}, counts_as={"a": "b", "b": "c"})
    usage = Usage(collection, {"a": 1, "b": 1})
    assert (usage.to_borrow, usage.stand_ins) == ({}, {"a": 1, "b": 1})


def test_a_stand_in_does_not_pass_along_a_chain():
    collection = Collection(models={"c": 1}, counts_as={"a": "b", "b": "c"})
    assert Usage(collection, {"a": 1}).to_borrow == {"a": 1}


@pytest.mark.parametrize(
    ("unit", "expected"),
    [
        ("german-captain men=3", {"german/any": 3}),
        ("2x german-mmg-team", {"german-mmg-team": 2}),
        ("red-cross-medic", {"german/any": 1}),
        (
            "heer-grenadier-squad men=8 lmg panzerfaust=2",
            {"german/rifle": 7, "german/lmg": 1},
        ),
        ("maus", {}),
    ],
)
def test_each_man_needs_a_figure_with_what_is_in_his_hands(rulebook, unit, expected):
    force = read_stored_force(
        document(platoon("sicherung-zug", unit), emplacements={"sandbags": 2})
    )
    assert needs_of(resolve_force(rulebook, force)) == expected


def test_topping_up_stops_at_the_limit():
    assert topped_up(Collection(models={"a": 990}), {"a": 20}).counts == {"a": 1000}


def test_the_larger_of_two_collections_has_all_that_either_has():
    first = Collection({"x": {"rifle": 5}}, {"a": 1}, {"b": "a"})
    second = Collection({"x": {"rifle": 3, "smg": 1}}, {"a": 2, "c": 1}, {"b": "c", "d": "c"})
    merged = Collection({"x": {"rifle": 5, "smg": 1}}, {"a": 2, "c": 1}, {"b": "a", "d": "c"})
    assert larger_of(first, second) == merged


def test_items_have_names(rulebook):
    items = ("panther", "ffi/smg", "german/any", "motorcycle", "maus")
    assert [str(name_of(rulebook, item)) for item in items] == [
        "Panther",
        "FFI figure (Submachine gun)",
        "German figure (any)",
        "Motorcycle",
        "maus",
    ]
