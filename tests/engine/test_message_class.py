import json
from dataclasses import dataclass

import pytest

from armies.engine.translation import (
    Translated,
    from_json,
    gettext_lazy,
    ngettext_lazy,
    to_json,
)
from tests.pseudo_locale import pseudo_language

SEATS = ngettext_lazy("{count} seat", "{count} seats").stored_as("test-seats")
CARRIES = gettext_lazy("{names}: {seats}").stored_as("test-carries")


def test_a_message_is_put_into_words_when_it_is_shown():
    message = SEATS.format(count=1)
    with pseudo_language():
        assert str(message) == "1 šéáţ"
    assert (str(message), str(SEATS.format(count=0))) == ("1 seat", "0 seats")


def test_a_players_text_is_never_taken_for_a_placeholder():
    assert str(gettext_lazy("Added {unit}", unit="{count} %s")) == "Added {count} %s"


def test_a_stored_message_holds_no_words_and_comes_back_equal():
    message = CARRIES.format(names=("A", "B"), seats=SEATS.format(count=2))
    stored = json.dumps(to_json(message))
    assert " seats" not in stored
    assert from_json(json.loads(stored)) == message
    assert str(message) == "A, B: 2 seats"


def test_two_messages_cannot_share_a_code():
    with pytest.raises(ValueError, match="test-seats"):
        gettext_lazy("Other").stored_as("test-seats")


def test_a_translated_field_reads_as_text():
    @dataclass(frozen=True)
    class Note:
        text: Translated[str] = Translated()
        more: Translated[tuple[str, ...]] = Translated(())

    one = SEATS.format(count=1)
    assert Note(one).more == ()
    assert json.dumps([Note(one).text, Note("", (one,)).more]) == '["1 seat", ["1 seat"]]'
