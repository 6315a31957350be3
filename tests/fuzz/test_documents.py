"""Whatever is sent as a force is either refused with a reason, or saved and given back whole."""

import json

import pytest
from hypothesis import given, strategies as st

from armies.engine.document import DocumentError, decode_json, read_force, write_force
from tests.notation import sicherung
from tests.players import Player, Tool

from .bad_input import (
    HUGE,
    NUL,
    SURROGATE,
    damaged,
    encoded,
    fuzzing,
    mistyped,
    places_in,
    tampered,
)

FORCE = sicherung(
    "heer-infantry-squad veteran men=7 lmg in=truck price=90",
    "german-truck id=truck",
    format=1,
    name="Zug Müller",
    notes="Hold the bridge.",
    scenario="police-prefecture",
    attacker=True,
    setting="paris",
    emplacements={"barricade": 2},
    waived=["over-points"],
)
FORCE["platoons"][0]["units"].append({"unit": "unlisted", "name": "Maus", "price": 900})
TEXT = json.dumps(FORCE)

documents = st.one_of(
    tampered(FORCE).map(json.dumps).map(encoded),
    mistyped(TEXT).map(encoded),
    st.sampled_from(["utf-8", "utf-16", "utf-32-be"]).map(TEXT.encode).flatmap(damaged),
    st.binary(max_size=12),
)


@pytest.fixture
def tool(db):
    return Tool(Player().key)


def test_the_force_that_is_tampered_with_is_a_good_one(tool):
    assert tool.post("/api/v1/forces/", FORCE).status_code == 201


@fuzzing(300)
@given(documents)
def test_any_bytes_are_refused_in_printable_words_or_read_back_equal(rulebook, raw):
    try:
        force = read_force(rulebook, decode_json(raw))
    except DocumentError as error:
        assert error.faults
        assert all(fault.message and str(fault).isprintable() for fault in error.faults)
    else:
        written = json.dumps(write_force(force), ensure_ascii=False, allow_nan=False).encode()
        assert read_force(rulebook, decode_json(written)) == force


@fuzzing(60)
@given(documents)
def test_the_database_holds_whatever_the_reader_accepts(tool, raw):
    response = tool.post("/api/v1/forces/", raw)
    if response.status_code == 201:
        assert tool.get(response["Location"]).json() == response.json()
    else:
        assert response.status_code == 400
        assert response.json()["errors"]


@pytest.mark.parametrize("bad", [NUL, SURROGATE, 10**400], ids=["NUL", "surrogate", "huge"])
def test_no_place_in_a_document_takes_a_nul_a_lone_surrogate_or_a_huge_number(tool, bad):
    force = json.loads(TEXT)
    for holder, key in list(places_in(force)):
        holder[key], good = bad, holder[key]
        assert tool.post("/api/v1/forces/", force).status_code == 400, key
        holder[key] = good


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [
        ('"Hold the bridge."', json.dumps(NUL), "NUL"),
        ('"Hold the bridge."', json.dumps(SURROGATE), "surrogate"),
        ('"Hold the bridge."', f'"{SURROGATE}"', "UTF-8"),
        ('"lmg"', json.dumps(NUL), "NUL"),
        ('"notes"', json.dumps(SURROGATE), "Unknown key `a?b`"),
        ("2000", HUGE, "far too long"),
        ("2000", f'"{HUGE}"', "Expected a whole number"),
        ("2000", str(2**63), "The limit is 100,000"),
        ("2000", "1e400", "The limit is 100,000"),
        ("2000", "NaN", "Expected a whole number"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_nul_a_lone_surrogate_or_a_huge_number_is_refused_by_name(tool, good, bad, cause):
    response = tool.post("/api/v1/forces/", encoded(TEXT.replace(good, bad)))
    assert response.status_code == 400
    assert cause in response.json()["errors"][0]["message"]
