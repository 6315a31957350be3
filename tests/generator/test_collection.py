"""The generator keeps to a collection, or borrows the least, and proposes nothing excluded."""

import statistics
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from armies.engine.collection import Collection, Usage
from armies.engine.evaluate import evaluate
from armies.engine.force import Force, Platoon, Unit
from armies.engine.generator import NoLegalForceError, complete
from armies.engine.generator.weights import STYLES

from .half_built import half_built, with_allowance
from .least_borrowing import least_borrowing
from .shelves import miniatures, random_shelf, shelf_of, shortfall

# Where every unit of a platoon must ride.
MOUNTED = [
    ("police-prefecture", "german"),
    ("through-the-barricades", "german"),
    ("around-the-barricades", "german"),
    ("telephone-exchange", "german"),
    ("gates-of-paris", "french"),
]
# More than any side's compulsory units need.
PLENTY = 99


@pytest.fixture(scope="module")
def rulebook(rulebook):
    """Paris's two sides, since the brute force is too slow for an army book's slots."""
    terms = {key: each for key, each in rulebook.terms.items() if key[1] in ("german", "french")}
    return replace(rulebook, terms=terms)


def seeds(count, fast):
    return [pytest.param(n, marks=pytest.mark.slow if n >= fast else ()) for n in range(count)]


def empty_force(rulebook, random, sides=None):
    scenario, side = random.choice(sides or list(rulebook.terms))
    return Force(side, random.randrange(700, 2200), scenario=scenario)


def any_start(rulebook, random):
    """One that can be made legal."""
    while random.random() < 0.4:
        force = half_built(rulebook, random)
        if (price := cheapest(rulebook, force)) is not None:
            return with_allowance(rulebook, force, price + random.randrange(900))
    return empty_force(rulebook, random)


def cheapest(rulebook, force):
    with pytest.raises(NoLegalForceError) as refusal:
        complete(rulebook, replace(force, points=0), 0)
    return refusal.value.cheapest


def completed_from(rulebook, force, shelf, random, exclude=()):
    """Checks all that holds of any force made from a collection."""
    seed, style = random.randrange(1000), random.choice(STYLES)
    completed = complete(rulebook, force, seed, style, collection=shelf, exclude=exclude)
    assert evaluate(rulebook, completed.force).legal
    assert {(u.id, u.slug) for u in force.units} <= {(u.id, u.slug) for u in completed.force.units}
    needed, to_borrow = miniatures(rulebook, completed.force), completed.to_borrow
    assert all(0 < count <= needed[item] for item, count in to_borrow.items())
    assert sum(to_borrow.values()) == shortfall(shelf, needed)
    assert shortfall(shelf, needed, to_borrow) == 0
    assert completed.notes or (completed.verdict.points_left <= 5 and not to_borrow)
    return completed


def assert_borrows_least(rulebook, force, shelf, random, exclude=()):
    try:
        borrowed = sum(completed_from(rulebook, force, shelf, random, exclude).to_borrow.values())
    except NoLegalForceError:
        assert least_borrowing(rulebook, force, shelf, PLENTY, exclude) is None
        return
    found = least_borrowing(rulebook, force, shelf, borrowed, exclude)
    if force.units:
        # The generator may also re-equip and reseat the player's units.
        assert found is None or found[0] == borrowed, found
    else:
        assert found and found[0] == borrowed, found


@pytest.mark.parametrize(
    ("stock", "counts_as", "needed", "short"),
    [
        ("a/rifle a/smg", {}, "a/any a/rifle", 0),
        ("a/rifle a/other b/rifle", {}, "a/any a/rifle a/rifle", 1),
        ("b c", {"a": "b", "b": "c"}, "b a", 0),
        ("c", {"a": "b", "b": "c"}, "a", 1),
        ("b", {"a": "b"}, "a b", 1),
    ],
)
def test_the_oracle_counts_a_shortfall_as_the_docs_say(stock, counts_as, needed, short):
    shelf = shelf_of(Counter(stock.split()), counts_as)
    assert shortfall(shelf, Counter(needed.split())) == short


def test_stand_ins_are_shared_out_so_as_to_borrow_least():
    random, slugs = Random(0), "abcde"
    for _ in range(500):
        counts_as = {s: random.choice(slugs.replace(s, "")) for s in random.sample(slugs, 4)}
        shelf = shelf_of(Counter(random.choices(slugs, k=6)), counts_as)
        needed = Counter(random.choices(slugs, k=7))
        to_borrow = Usage(shelf, needed).to_borrow
        assert to_borrow.total() == shortfall(shelf, needed), (shelf, needed)
        assert shortfall(shelf, needed, to_borrow) == 0


@pytest.mark.parametrize("seed", seeds(150, fast=6))
def test_the_force_is_legal_and_to_borrow_is_exactly_what_the_collection_lacks(rulebook, seed):
    random = Random(f"shortfall {seed}")
    force = any_start(rulebook, random)
    completed_from(rulebook, force, random_shelf(rulebook, force, random), random)


@pytest.mark.parametrize("seed", seeds(40, fast=2))
def test_no_legal_force_borrows_less(rulebook, seed):
    random = Random(f"least {seed}")
    force = empty_force(rulebook, random)
    assert_borrows_least(rulebook, force, random_shelf(rulebook, force, random), random)


@pytest.mark.parametrize("seed", seeds(40, fast=2))
def test_none_borrows_less_where_the_points_are_tight(rulebook, seed):
    random = Random(f"tight {seed}")
    force = empty_force(rulebook, random)
    spare = random.randrange(random.choice([5, 30, 120]))
    force = with_allowance(rulebook, force, cheapest(rulebook, force) + spare)
    assert_borrows_least(rulebook, force, random_shelf(rulebook, force, random), random)


@pytest.mark.parametrize("seed", seeds(25, fast=1))
def test_none_borrows_less_where_everyone_must_ride(rulebook, seed):
    random = Random(f"mounted {seed}")
    force = empty_force(rulebook, random, MOUNTED)
    force = with_allowance(rulebook, force, cheapest(rulebook, force) + random.randrange(400))
    assert_borrows_least(rulebook, force, random_shelf(rulebook, force, random, 2), random)


@pytest.mark.parametrize("seed", seeds(25, fast=1))
def test_none_that_keeps_the_players_units_borrows_less(rulebook, seed):
    random = Random(f"half built {seed}")
    while not (force := any_start(rulebook, random)).units:
        pass
    assert_borrows_least(rulebook, force, random_shelf(rulebook, force, random), random)


def test_an_owned_unit_that_is_too_dear_is_left_for_a_borrowed_one(rulebook):
    force = Force("german", 0, (Platoon("panzer-kompanie-paris"),))
    shelf = Collection(models={"panther": 3})
    # A Panther costs 284 at the least, and the cheapest vehicle 44.
    for points, borrowed in [(371, 3), (372, 2), (611, 2), (612, 1), (852, 0)]:
        completed = completed_from(rulebook, replace(force, points=points), shelf, Random(0))
        assert sum(completed.to_borrow.values()) == borrowed


def share_of_its_points(rulebook, seed):
    """Of a legal force's points, how many are fielded from just its miniatures."""
    random = Random(f"exact {seed}")
    force = empty_force(rulebook, random)
    first = complete(rulebook, force, seed, random.choice(STYLES))
    again = completed_from(rulebook, force, shelf_of(miniatures(rulebook, first.force)), random)
    assert again.to_borrow == {}
    return again.verdict.points / first.verdict.points


@pytest.mark.parametrize("seed", range(2))
def test_a_legal_forces_own_miniatures_field_one_with_nothing_borrowed(rulebook, seed):
    assert share_of_its_points(rulebook, seed) > 0.85


@pytest.mark.slow
def test_a_legal_forces_own_miniatures_come_near_to_its_points(rulebook):
    shares = [share_of_its_points(rulebook, seed) for seed in range(60)]
    assert statistics.median(shares) > 0.99
    assert min(shares) > 0.85


@pytest.mark.parametrize("seed", seeds(60, fast=2))
def test_an_excluded_unit_is_never_proposed(rulebook, seed):
    random = Random(f"exclude {seed}")
    force = any_start(rulebook, random)
    shelf = random_shelf(rulebook, force, random) if seed % 2 else None
    order = rulebook, force, seed, random.choice(STYLES), (), shelf
    own, exclude = {unit.id for unit in force.units}, set()
    # Each round excludes some of what the last one proposed.
    for _ in range(3):
        try:
            completed = complete(*order, exclude)
        except NoLegalForceError as refusal:
            assert "exclu" in str(refusal).lower()
            assert least_borrowing(rulebook, force, Collection(), 999, exclude) is None
            return
        proposed = sorted({unit.slug for unit in completed.force.units if unit.id not in own})
        assert completed.verdict.legal and own <= {unit.id for unit in completed.force.units}
        assert exclude.isdisjoint(proposed)
        exclude |= {slug for slug in proposed if random.random() < 0.4}


@pytest.mark.parametrize("seed", seeds(15, fast=0))
def test_none_without_the_excluded_units_borrows_less(rulebook, seed):
    random = Random(f"excluded and least {seed}")
    force = empty_force(rulebook, random)
    shelf = random_shelf(rulebook, force, random)
    usual = complete(rulebook, force, seed, collection=shelf).force.units
    exclude = {unit.slug for unit in random.sample(usual, 2)}
    assert_borrows_least(rulebook, force, shelf, random, exclude)


@pytest.mark.parametrize("shelf", [None, Collection(models={"panther": 1, "sdkfz-251-1": 3})])
@pytest.mark.parametrize(
    ("scenario", "exclude", "named"),
    [
        ("grand-palais", "german-second-lieutenant german-first-lieutenant", "lieutenant"),
        ("hotel-meurice", "panther", "Panther"),
        ("around-the-barricades", "sdkfz-251-1", "251/1"),
    ],
)
def test_excluding_every_compulsory_choice_is_refused_in_so_many_words(
    rulebook, shelf, scenario, exclude, named
):
    force = Force("german", 1500, scenario=scenario)
    with pytest.raises(NoLegalForceError) as refusal:
        complete(rulebook, force, 0, collection=shelf, exclude=exclude.split())
    assert "exclu" in str(refusal.value).lower() and named.lower() in str(refusal.value).lower()
    assert refusal.value.cheapest is None


def test_a_price_that_an_exclusion_has_raised_is_said_to_be(rulebook):
    force = Force("german", 602, scenario="hotel-meurice")
    assert complete(rulebook, force, 0).verdict.legal
    with pytest.raises(NoLegalForceError, match="exclu") as refusal:
        complete(rulebook, force, 0, exclude=["german-second-lieutenant"])
    assert refusal.value.cheapest == 627


def test_the_players_own_unit_stays_though_it_is_excluded(rulebook):
    force = Force("german", 1500, (Platoon("panzer-kompanie-paris", (Unit("mine", "panther"),)),))
    units = complete(rulebook, force, 0, "armour", exclude=["panther"]).force.units
    assert [unit.id for unit in units if unit.slug == "panther"] == ["mine"]
