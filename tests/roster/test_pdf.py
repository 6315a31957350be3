import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from armies.engine.document import decode_json, read_force
from armies.engine.evaluate import evaluate
from armies.engine.force import Force, Platoon
from armies.engine.generator import complete
from tests.notation import document, platoon

from .forces import force, grand_palais, legal_zug, unit
from .pdfs import pages, pdf_of, sheets, text_of

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*.json"))
EVERY_PART = ("rules", "pick-list", "cards", "qr")


def squads(count, **choices):
    kit = {"nco-smg": 1, "lmg": 1}
    return [
        unit("heer-infantry-squad", f"u{n}", options=kit, name=f"Top{n}", **choices)
        for n in range(count)
    ]


def named(text):
    truck = unit("german-truck", "t", name=text, notes=text)
    return Force("german", 1000, (Platoon("sicherung-zug", (truck,), text),), name=text)


def test_the_first_sheet_has_the_verdict_and_the_totals(rulebook):
    first = sheets(pdf_of(rulebook, grand_palais()))[0]
    assert "Kampfgruppe Palais The Grand Palais · Inside Paris LEGAL" in first
    assert "POINTS 1125 175 unspent ALLOWANCE 1300" in first
    assert "NOT LEGAL" not in first


def test_ten_men_with_two_smgs_print_two(rulebook):
    squad = unit("luftwaffe-field-squad", men=10, options={"smg": 2})
    text = text_of(pdf_of(rulebook, force(squad)))
    assert "Inexperienced · 10 men" in text
    assert '8× Rifle 24" 1 - 2× Submachine gun Assault 12" 2 -' in text


def test_a_name_is_printed_as_it_was_typed(rulebook):
    name = (
        'Kübel – Cœur & Łódź İzmir Győr Жуков #panic() *a* _b_ $c$ @d <e> // f \\g "h" -- ] `i` {j}'
    )
    army = legal_zug(unit("pak-36", name=name, notes=name), name=name)
    army = replace(army, platoons=(replace(army.platoons[0], name=name),))
    text = text_of(pdf_of(rulebook, army))
    # The title, the platoon, the unit and its note. The foot of the sheet shortens it.
    assert (text.count(name), text.count(name[:50])) == (4, 5)


def test_a_name_in_any_script_spoils_nothing_around_it(rulebook):
    """Whether its own letters are drawn depends on the machine's fonts."""
    text = text_of(pdf_of(rulebook, named("Zug 巴黎解放 🇫🇷😀 שלום\x07\u202e Ende"), *EVERY_PART))
    assert re.search(r"Zug .* Ende Truck Regular", text)


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_the_paper_is_the_one_asked_for(rulebook, paper, size):
    for page in pages(pdf_of(rulebook, legal_zug(), "cards", paper=paper)):
        assert (round(page.mediabox.width), round(page.mediabox.height)) == size


@pytest.mark.parametrize(
    "path",
    [EXAMPLES[0], *(pytest.param(path, marks=pytest.mark.slow) for path in EXAMPLES[1:])],
    ids=lambda path: path.stem,
)
def test_an_example_and_a_generated_force_each_take_two_sheets_at_most(rulebook, path):
    example = read_force(rulebook, decode_json(path.read_bytes()))
    blank = Force(example.side, 1000, scenario=example.scenario)
    for army in (example, complete(rulebook, blank, seed=1944).force):
        printed = sheets(pdf_of(rulebook, army, "qr", paper="letter"))
        assert len(printed) <= 2
        # The last is never just the small print.
        assert re.search("Attrition|Special rules|Emplacements|Given figures", printed[-1])
        assert "To look up" not in " ".join(printed).replace("To look up in the books Mine", "")


def test_even_a_horde_of_the_cheapest_units_takes_two_sheets(rulebook):
    lines = ("ffi-second-lieutenant inexperienced", "2x ffi-inexperienced-squad")
    platoons = [platoon("liberation-1942-45", *lines)] * 12
    horde = read_force(rulebook, document(*platoons, side="french", points=1000, attacker=True))
    assert evaluate(rulebook, horde).legal
    assert len(pages(pdf_of(rulebook, horde, paper="letter"))) == 2


@pytest.mark.parametrize("paper", ["a4", pytest.param("letter", marks=pytest.mark.slow)])
def test_no_unit_is_split_across_sheets(rulebook, paper):
    printed = sheets(pdf_of(rulebook, force(*squads(50, notes="One\nBottom")), paper=paper))
    assert len(printed) > 3
    for sheet in printed:
        assert len(re.findall(r"Top\d+ Heer", sheet)) == sheet.count("Bottom") > 0


def test_every_sheet_of_an_illegal_force_is_marked_and_numbered(rulebook):
    printed = sheets(pdf_of(rulebook, force(*squads(20)), *EVERY_PART))
    assert len(printed) > 3
    for number, sheet in enumerate(printed, 1):
        assert sheet.endswith(f"NOT LEGAL German force Sheet {number} of {len(printed)}")


def test_a_problem_is_listed_and_marked_on_its_unit(rulebook):
    text = text_of(pdf_of(rulebook, legal_zug(unit("panther"))))
    assert "1 PROBLEM 1. Panther is not among the choices" in text
    assert "Panther Regular · Tracked See problem 1" in text


def test_house_rules_are_stamped_listed_and_on_every_sheet(rulebook):
    printed = sheets(pdf_of(rulebook, legal_zug(unit("pak-36", price=10)), "cards"))
    assert "LEGAL WITH HOUSE RULES" in printed[0]
    assert "37mm PaK 36 is priced at 10 points" in printed[0]
    assert [("LEGAL, WITH HOUSE RULES German force" in sheet) for sheet in printed] == [True] * 2


def test_given_figures_emplacements_and_the_credit_are_printed(rulebook):
    text = text_of(pdf_of(rulebook, replace(grand_palais(), emplacements={"sandbags": 2})))
    for words in ("Spent Goliath", "2× Sandbags 15 per", "David Poulin", "BSData"):
        assert words in text


def test_the_ink_is_only_black_white_and_grey(rulebook):
    for page in pages(pdf_of(rulebook, legal_zug(unit("panther", price=1)), *EVERY_PART)):
        colours = [
            set(operands)
            for operands, operator in page.get_contents().operations
            if operator.lower() in (b"g", b"rg", b"k", b"sc", b"scn")
        ]
        assert {len(colour) for colour in colours} == {1}


@pytest.mark.parametrize("army", [Force("french", 1000), force()], ids=["no platoon", "no unit"])
def test_an_empty_force_takes_one_sheet_whatever_the_parts(rulebook, army):
    (sheet,) = sheets(pdf_of(rulebook, army, *EVERY_PART, "platoon-sheets"))
    assert "POINTS 0" in sheet


def test_the_longest_names_and_notes_are_whole_and_on_the_paper(rulebook):
    army = replace(legal_zug(unit("pak-36", name="Q" * 200, notes="Z" * 5000)), notes="J\n" * 2500)
    lines = [
        line
        for page in pages(pdf_of(rulebook, army))
        for line in page.extract_text().replace("\u200b", "").splitlines()
    ]
    letters = "".join(lines).replace("HQs", "").replace("Jay", "")
    assert (letters.count("Q"), letters.count("ZZ"), letters.count("J")) == (200, 2500, 2500)
    assert max(line.count("Q") for line in lines) < 50
    assert max(line.count("Z") for line in lines) < 130


@pytest.mark.slow
def test_five_hundred_units_are_all_there_with_no_blank_sheet(rulebook):
    medics = [unit("german-medic", f"u{n}", name=f"Top{n}.") for n in range(500)]
    printed = sheets(pdf_of(rulebook, force(*medics)))
    found = re.findall(r"Top(\d+)\. Medic Regular", " ".join(printed))
    assert found == [str(n) for n in range(500)]
    # The tables that follow the units may fall on a sheet of their own.
    assert all("Top" in sheet or "What to roll" in sheet for sheet in printed)


def test_a_truck_with_a_crowd_aboard_still_fits_on_its_sheet(rulebook):
    crowd = [
        unit("german-medic", f"u{n}", name=f"{n} {'name ' * 39}", rides_in="t") for n in range(40)
    ]
    text = text_of(pdf_of(rulebook, force(unit("german-truck", "t"), *crowd)))
    assert len(re.search("Carries .*?…", text)[0]) < 420
    assert text.count("Rides in Truck") == 40


@pytest.mark.slow
def test_several_are_made_at_once_without_mixing(rulebook):
    names = [f"Zug {n}" for n in range(6)]
    with ThreadPoolExecutor(3) as pool:
        made = list(pool.map(lambda name: pdf_of(rulebook, legal_zug(name=name)), names))
    assert [re.search(r"Zug \d", text_of(pdf))[0] for pdf in made] == names
