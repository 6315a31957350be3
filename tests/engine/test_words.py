import pytest

from armies.engine import words


@pytest.mark.parametrize(
    "phrase",
    [
        "a Truck", "an Opel Blitz", "an M3 Half-track", "an FFI Squad", "a PIAT Team",
        "an SdKfz 10", "a StuG III", "a Möbelwagen", "an 88mm Flak 36", "a 1944 Normandy platoon",
        "an 18-pounder", "a 1½-ton Truck", "an Éclaireur",
    ],
)  # fmt: skip
def test_a_name_gets_the_article_that_it_is_spoken_with(phrase):
    assert str(words.some_lazy(1, phrase.partition(" ")[2])) == phrase
