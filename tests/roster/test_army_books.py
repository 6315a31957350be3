"""Rosters of the army books' forces."""

from dataclasses import replace

import pytest

from armies.engine.evaluate import evaluate
from armies.engine.force import Platoon
from armies.roster.pdf import roster_pdf
from armies.roster.print_options import read_print_options
from armies.roster.quick_reference import quick_reference
from armies.web.roster_serializers import RosterSerializer

from . import pdfs
from .forces import army, french, legal_zug, page_of, roster_of, unit
from .test_page import text_of

BRITISH = army(
    "british",
    unit("british-second-lieutenant"),
    unit("british-free-artillery-forward-observer", "u2"),
    army_rules=("british-vengeance",),
)


def lines_of(roster):
    return {line.id: line for platoon in roster.platoons for line in platoon.units}


def with_unit_type(rulebook, slug, **changes):
    changed = replace(rulebook.unit_types[slug], **changes)
    return replace(rulebook, entries={**rulebook.entries, slug: changed})


def test_the_page_and_the_pdf_say_what_is_the_armys_and_nothing_of_the_supplements(rulebook):
    doubted = with_unit_type(
        rulebook, "british-second-lieutenant", source="doubtful", note="His batman is left out."
    )
    pdf = roster_pdf(evaluate(doubted, BRITISH), read_print_options("a4", []))
    for text in (text_of(page_of(doubted, BRITISH)), pdfs.text_of(pdf)):
        text = " ".join(text.split())
        assert text.index("This army has chosen Vengeance.") < text.index("Second Lieutenant")
        assert text.count("take the better of two dice") == text.count("sheds a pin on 4+") == 1
        assert "a British army has one free regular artillery observer." in text
        assert "community data, with known slips" in text
        assert "Doubtful" in text and "Second Lieutenant: His batman is left out." in text
        assert "Inside Paris" not in text and "Attrition" not in text
        assert "Osprey. Its emplacements and attrition values are from The Liberation" in text


def test_a_choice_that_is_still_to_be_made_is_at_the_top(rulebook):
    roster = roster_of(rulebook, replace(BRITISH, army_rules=()))
    assert roster.choices == (
        "Not chosen yet: A British army chooses one National Characteristic.",
    )


def test_a_rule_that_every_unit_has_is_said_once_but_stays_on_its_card(rulebook):
    roster = roster_of(rulebook, army("japanese", unit("japanese-medic")))
    line = lines_of(roster)["u1"]
    assert "Fanatics" in line.rules and "Fanatics" not in line.own_rules and line.own_rules
    assert roster.shared_note == "Every unit has Fanatics"
    assert "Fanatics" in [rule.name for rule in roster.army_rules]
    assert "Fanatics" not in [rule.name for rule in roster.special_rules]


@pytest.mark.parametrize(
    ("selector", "orders", "shots"),
    [("german-reinforced-platoon", 2, "6"), ("normandy-1944", 1, "5")],
)
def test_blitzkrieg_and_a_tanks_buzz_saw_are_the_army_books(rulebook, selector, orders, shots):
    units = (unit("german-second-lieutenant"), unit("tiger-i", "tank"))
    lines = lines_of(
        roster_of(rulebook, replace(legal_zug(), platoons=(Platoon(selector, units),)))
    )
    assert lines["u1"].profile.figures.command.orders == orders
    assert {w.shots for w in lines["tank"].profile.weapons if w.slug == "mmg"} == {shots}


def test_a_theatre_owns_up_to_its_limits_and_its_prices(rulebook):
    roster = roster_of(rulebook, army("german", unit("tiger-i"), platoon="1945-last-levy"))
    assert "unconfirmed" in roster.platoons[0].caution
    note = lines_of(roster)["u1"].price_note
    assert note.startswith("This platoon’s own price, from Armies of Germany")
    assert (note, ("Tiger I",)) in [(cited.source, cited.names) for cited in roster.price_sources]


def test_a_force_with_one_of_the_supplements_platoons_keeps_its_setting(rulebook):
    zug = legal_zug()
    mixed = replace(zug, platoons=(*zug.platoons, Platoon("german-reinforced-platoon", ())))
    plain, mixed = roster_of(rulebook, zug), roster_of(rulebook, mixed)
    assert plain.setting == mixed.setting == "Inside Paris"
    assert mixed.community_note and mixed.army_rules
    assert not (plain.community_note or plain.army_rules or plain.unit_notes)


def test_the_roster_as_data_has_the_army_rules(rulebook):
    verdict = evaluate(rulebook, BRITISH)
    data = RosterSerializer(roster_of(rulebook, BRITISH), context={"verdict": verdict}).data
    slugs = [rule["slug"] for rule in data["army_rules"]]
    assert slugs[:2] == ["british-vengeance", "british-bombardment"]
    assert set(slugs) <= {rule["slug"] for rule in data["rules"]}
    assert "free" in data["platoons"][0]["units"][1]["price_note"]


def test_the_quick_reference_has_four_ranks_and_four_shells_among_all_the_armies(rulebook):
    sections = {each.slug: each for each in quick_reference(rulebook, None).sections}
    ranks = [row[0] for row in sections["officers"].tables[0].rows]
    assert ranks == ["Second Lieutenant", "First Lieutenant", "Captain", "Major"]
    assert len(sections["high-explosive"].tables[0].rows) == 4


@pytest.mark.parametrize(
    ("side", "case"),
    [
        ("american", "From reserve, without Modern Communications"),
        ("british", "Coming on from reserve"),
    ],
)
def test_what_to_roll_names_a_rule_that_lifts_the_reserves_penalty(rulebook, side, case):
    roster = roster_of(rulebook, army(side, unit(f"{side}-second-lieutenant")))
    assert [each for each in roster.rolls[0].modifiers if "reserve" in each[0]] == [(case, "−1")]


def test_the_quick_reference_agrees_with_the_roster_on_reserves(rulebook):
    verdict = evaluate(rulebook, army("american", unit("american-second-lieutenant")))
    pdf = roster_pdf(verdict, read_print_options("a4", ["quick-reference"]))
    assert "without Modern Communications" in " ".join(pdfs.sheets(pdf)[-1].split())


def test_a_card_has_the_key_to_its_dagger(rulebook):
    forces = army("british", unit("british-medic")), french(unit("free-french-rifle-squad"))
    options = read_print_options("a4", ["cards"])
    cards = [pdfs.sheets(roster_pdf(evaluate(rulebook, each), options))[-1] for each in forces]
    assert ["Community data" in sheet for sheet in cards] == [True, False]
