import struct
import zipfile
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings, strategies as st

from armies.engine.document import DocumentError, TooLargeError
from armies.importers.battlescribe import limits, read

from .rosters import PATROL, as_json, as_xml, as_zip, officer, pick, platoon, roster, zipped

XML = as_xml(PATROL)
TEXT = XML.decode()


def refusal(rulebook, raw, kind=DocumentError):
    with pytest.raises(kind) as caught:
        read(rulebook, raw)
    return str(caught.value)


def with_directory_field(offset, layout, value):
    raw = bytearray(as_zip(PATROL))
    struct.pack_into(layout, raw, raw.rindex(b"PK\x01\x02") + offset, value)
    return bytes(raw)


SAVED_AS = {
    "rosz": as_zip(PATROL),
    "json": as_json(PATROL),
    "zipped json": zipped({"list.json": as_json(PATROL)}),
    "any name": zipped({"folder/": "", "folder/list": XML, "readme.txt": "My list"}),
    "zipped on a mac": zipped({"list.ros": XML, "__MACOSX/._list.ros": "shadow"}),
    "utf-8 with a mark": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "windows-1252": TEXT.encode("cp1252"),
    "pasted after blank lines": b"\r\n\r\n" + XML,
    "pasted from a chat": b"```json\n" + as_json(PATROL) + b"\n```\n",
    "no declaration": XML.partition(b"\n")[2],
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_roster_reads_the_same_however_it_was_saved(rulebook, form):
    draft = read(rulebook, SAVED_AS[form])
    assert (draft.name, len(draft.units)) == ("Zug Müller", 4)
    assert draft.platoons == read(rulebook, XML).platoons


@pytest.mark.parametrize(
    "raw",
    [
        b"",
        b"2nd Lt +1 man",
        b"Unit;Men\nHeer squad;10",
        b"<b>My list</b>",
        b'{"side": "german", "name": "\\"roster\\": mine", "platoons": []}',
        b'{"side": "german", "platoons": [{"roster": 1}]}',
        b'{"side": "german", ',
    ],
)
def test_another_format_is_left_to_its_own_reader(rulebook, raw):
    assert read(rulebook, raw) is None


@pytest.mark.parametrize("write", [as_xml, as_json])
@pytest.mark.parametrize("game", ["Warhammer 40,000 10th Edition", "Bolt Action 3rd Edition"])
def test_another_games_roster_is_refused_by_that_games_name(rulebook, write, game):
    other = roster(platoon(officer()), gameSystemId="1234", gameSystemName=game)
    assert f"This roster is for {game}." in refusal(rulebook, write(other))


def test_a_roster_of_several_megabytes_is_read(rulebook):
    wordy = roster(platoon(*[officer(description="Rules. " * 5000)] * 100))
    assert len(as_xml(wordy)) > 3_000_000
    assert len(read(rulebook, as_zip(wordy)).units) == 100


LAUGHS = (
    b'<?xml version="1.0"?><!DOCTYPE r [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]><roster n="&b;"/>'
)
BROKEN = {
    "entities": (LAUGHS, "declares a DTD or entities"),
    "zipped entities": (zipped({"a.ros": LAUGHS}), "declares a DTD or entities"),
    "a bare DTD": (b"<!DOCTYPE roster><roster/>", "declares a DTD or entities"),
    "cut XML": (XML[:500], "XML is broken or cut short, at line 2"),
    "cut JSON": (as_json(PATROL)[:500], "JSON is broken or cut short, at line 1"),
    "cut zip": (as_zip(PATROL)[:300], "zip is damaged"),
    "endless XML": (b"<roster>" + b"<forces><force>" * 50_000, "cut short"),
    "deep XML": (
        b"<roster>" + b"<forces><force>" * 50_000 + b"</force></forces>" * 50_000 + b"</roster>",
        "nested too deeply",
    ),
    "endless JSON": (b'{"roster":' + b"[" * 100_000, "nested too deeply"),
    "deep JSON": (b'{"roster":' + b'{"forces":[' * 99 + b"]}" * 99 + b"}", "nested too deeply"),
    "smaller than it is": (with_directory_field(24, "<I", 100), "not the size that it claims"),
    "larger than it is": (with_directory_field(24, "<I", 10**6), "not the size that it claims"),
    "encrypted": (with_directory_field(8, "<H", 1), "locked with a password"),
    "bzip2": (zipped({"a.ros": XML}, zipfile.ZIP_BZIP2), "Unpack it first"),
    "two rosters": (zipped({"a.ros": XML, "b": XML}), "2 rosters, among them `a.ros` and `b`"),
    "an empty zip": (zipped({}), "holds no BattleScribe roster"),
    "no roster": (zipped({"a.txt": "2nd Lt"}), "holds no BattleScribe roster"),
    "a false roster": (zipped({"a.ros": "2nd Lt"}), "in the zip is not a BattleScribe roster"),
    "many files": (zipped(dict.fromkeys(map(str, range(101)), "")), "more than 100 files"),
    "a workbook": (zipped({"[Content_Types].xml": "", "xl/a.xml": ""}), "as CSV"),
    "a catalogue": (b'<?xml version="1.0"?><catalogue/>', "data files, not a roster"),
    "other XML": (b'<?xml version="1.0"?><svg/>', "it opens with `svg`"),
    "a web page": (b"<!DOCTYPE html><html>", "This is a web page"),
    "no platoons": (as_xml(roster()), "it has no platoons"),
    "a wrong type": (b'{"roster": {"forces": 3}}', "`forces` should be a list"),
    "a wordy number": (as_xml(roster(platoon(pick("Truck", number="two")))), "the number `two`"),
    "half a unit": (as_json(roster(platoon(pick("Truck", number=0.5)))), "the number `0.5`"),
    "no price": (as_xml(roster(platoon(pick("Truck", cost="NaN")))), "`Truck` has the cost `NaN`"),
}


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_file_is_refused_with_the_cause(rulebook, fault):
    raw, cause = BROKEN[fault]
    assert cause in refusal(rulebook, raw)


TOO_LARGE = {
    "file": (lambda: XML + b" " * limits.BYTES, "larger than the limit of 10 MB"),
    "zip": (lambda: zipped({"a.ros": XML + b" " * limits.BYTES}), "unpacks to more than"),
    "XML": (lambda: b"<roster>" + b"<a/>" * limits.PARTS, "200,000 parts"),
    "JSON": (lambda: b'{"roster": [' + b"[]," * limits.PARTS, "200,000 parts"),
    "selections": (lambda: as_json(roster(platoon(*[{}] * 10_001))), "10,000 selections"),
}


@pytest.mark.parametrize("what", TOO_LARGE)
def test_too_much_is_refused_by_the_limits_name(rulebook, what):
    make, cause = TOO_LARGE[what]
    assert cause in refusal(rulebook, make(), TooLargeError)


@pytest.mark.slow
@settings(max_examples=200, derandomize=True, deadline=None, suppress_health_check=[*HealthCheck])
@given(raw=st.sampled_from([XML, SAVED_AS["rosz"], SAVED_AS["json"]]), data=st.data())
def test_damage_to_a_file_is_never_more_than_a_refusal(rulebook, raw, data):
    at, junk = data.draw(st.integers(0, len(raw))), data.draw(st.binary(min_size=1, max_size=4))
    with suppress(DocumentError):
        draft = read(rulebook, raw[:at] + junk + raw[at + len(junk) :])
        assert draft is None or draft.platoons
