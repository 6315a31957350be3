"""The worked examples of the core rules' fact sheet."""

from fractions import Fraction

from scenarios.games.core.order_tests import FRIENDLY_FIRE, OrderTest


def test_the_passes_in_36_for_each_morale():
    passes = [OrderTest(morale).chance * 36 for morale in range(2, 11)]
    assert passes == [1, 3, 6, 10, 15, 21, 26, 30, 33]


def test_morale_stays_from_2_to_10():
    assert [OrderTest.of(morale).needs for morale in (-5, 1, 2, 10, 11)] == [2, 2, 2, 10, 10]


def test_friendly_fire():
    assert Fraction(1, 108) == FRIENDLY_FIRE


def test_a_rally_sheds_one_pin_more_than_its_die():
    chances = [OrderTest(9).chance_to_clear(pins) for pins in (2, 4, 7, 8)]
    assert chances == [Fraction(5, 6), Fraction(5, 9), Fraction(5, 36), 0]
