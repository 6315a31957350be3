from itertools import product

from hypothesis import given, strategies as st

from armies.engine.transport.packing import Rider, Space, pack
from tests.strategies import seeded

CAR, VAN, TRUCK = Space(3, True, "car"), Space(6, True, "van"), Space(12, True, "truck")
PRICES = {CAR: 17, VAN: 22, TRUCK: 31}
ANY = frozenset(space.type for space in PRICES)


def on_foot(*sizes):
    return [Rider(men, False, ANY) for men in sizes]


def price_of(men):
    return (
        min((price for space, price in PRICES.items() if men <= space.free), default=999)
        if men
        else 0
    )


@seeded
@given(st.lists(st.integers(1, 10), max_size=5), st.integers(0, 8))
def test_no_way_of_sharing_is_cheaper(sizes, free):
    def cost(places):
        own, *bought = (
            sum(men for men, place in zip(sizes, places, strict=True) if place == n)
            for n in range(6)
        )
        return sum(map(price_of, bought)) if own <= free else 999

    places, bought = pack(on_foot(*sizes), [Space(free, False, "truck")], PRICES, 10_000)
    paid = sum(price for space, price in PRICES.items() for type in bought if type == space.type)
    assert (
        paid == cost(places) == min(map(cost, product(*(range(n + 2) for n in range(len(sizes))))))
    )


def test_a_tow_pulls_one_gun_and_carries_no_one():
    gun = Rider(0, True, frozenset({"van"}))
    assert pack([gun, gun, *on_foot(1)], [VAN], PRICES, 100) == ((0, 1, 2), ["van", "car"])


def test_a_unit_that_nothing_can_carry_is_left_and_the_rest_are_seated():
    assert pack(on_foot(13, 2), [], PRICES, 100) == ((None, 0), ["car"])


def test_with_no_steps_to_spare_everyone_is_still_seated():
    assert None not in pack(on_foot(7, 6, 5, 4, 3, 2), [], PRICES, 0)[0]
