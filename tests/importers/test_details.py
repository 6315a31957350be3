"""The grammar of a unit's details: what each way of writing them comes to."""

import pytest

from .lists import imported


def read(rulebook, text, side="german"):
    """Each line's units in short, with a question mark where it is to check."""
    result = imported(rulebook, text, side=side)
    units = {unit.id: unit for unit in result.force.units}
    lines = []
    for line in sorted(result.report.lines, key=lambda line: line.line):
        unit = units[line.ids[0]]
        parts = [f"{len(line.ids)}x" * (len(line.ids) > 1), unit.slug, unit.quality, unit.men]
        parts += [slug + f"={n}" * (n > 1) for slug, n in sorted(unit.options.items())]
        lines.append(" ".join(map(str, filter(None, [*parts, "?" * line.to_check]))))
    return "; ".join(lines)


@pytest.mark.parametrize(
    ("details", "result"),
    [
        (", 10 men, LMG, Panzerfaust (x2)", "10 lmg panzerfaust=2"),
        (", Panzerfaust x3 LMG x1", "lmg panzerfaust=3"),
        (", Panzerfaust: 2", "panzerfaust=2"),
        (", 2 fausts, assault rifle (2)", "assault-rifle=2 panzerfaust=2"),
        (", LMG x2", "lmg=2 ?"),
        (", panzerfausts", "panzerfaust=2 ?"),
        (", panzerfausts - 65pts", "panzerfaust=3"),
        (": 10x Regular", "regular 10"),
        (" - 1x NCO, 9x Regular Riflemen", "regular 10"),
        (" x10", "10 ?"),
        (" x10 - 100pts", "10"),
        (" 10 LMG NCO SMG", "10 lmg nco-smg"),
        (" 2", "?"),
        (", NCO + 9", "10"),
        (", 9 men + NCO", "10"),
        (", 8 men and an NCO with SMG", "9 nco-smg"),
        (", NCO with SMG, 8 men", "9 nco-smg"),
        (", NCO with SMG, 8 men - 83pts", "8 nco-smg"),
        (", NCO SMG, 8 men", "8 nco-smg"),
        (", NCO SMG, 8 men - 93pts", "9 nco-smg"),
        (", 8 men including NCO with SMG", "8 nco-smg"),
        (", NCO + 8 men - 80pts", "9 ?"),
        (", NCO + 10 men", "11 ?"),
        (" + 3 men", "8"),
        (", 5 extra men, LMG", "10 lmg"),
        (" + 9 men", "10 ?"),
        (", 10 men, 7 men", "10 ?"),
        (", 10 men: NCO, 7 riflemen, LMG + loader", "10 lmg"),
        (", NCO + 9 men, LMG and loader", "10 lmg"),
        (", NCO, 7 riflemen, LMG team", "10 lmg"),
        (", NCO, 7 riflemen, LMG", "8 lmg ?"),
        (", NCO, 7 riflemen, LMG - 120pts", "10 lmg"),
        (", Sgt + 7 men w/ rifles + 2 man LMG team", "10 lmg ?"),
        ("\n1x NCO\n7x Rifleman\n1x LMG gunner\n1x Loader", "10 lmg"),
        ("\n1x NCO\n7x Grenadier", "8"),
        ("\n8 men\nLMG", "8 lmg"),
        (
            "\nMen: 8\nQuality: Regular\nOptions: LMG, NCO SMG\nWeapons: rifles",
            "regular 8 lmg nco-smg",
        ),
        (", 10 men, 2 SMGs", "10 nco-smg smg"),
        (", 10 men, 2 with assault rifles", "10 assault-rifle=2"),
        (", 10 men with LMG", "10 lmg"),
        (", 10 men, no LMG", "10"),
        (" without LMG or NCO SMG, 8 men", "8"),
        (", no LMG and 2 fausts", "panzerfaust=2"),
        (" w/o LMG", ""),
        (", LMG: none, NCO SMG", "nco-smg"),
        (", ~~LMG~~ NCO SMG", "nco-smg"),
        (", [s]LMG, 10 men[/s] 8 men", "8"),
        (", L\u0336M\u0336G\u0336", ""),
        (", LMG (not taken)", ""),
        (" - LMG removed", ""),
        (", no LMG but with NCO SMG", "nco-smg"),
        (", not sure", "?"),
        ("\n6 Infantry with rifle\n1 NCO with SMG\n1 Infantry with LMG - 103pts", "8 lmg nco-smg"),
        (
            "\nOptions:\n- Add 5 more men with rifles\n- NCO has an SMG instead of rifle",
            "10 nco-smg",
        ),
        (", bananas", "?"),
    ],
)
def test_a_squads_details(rulebook, details, result):
    expected = f"heer-grenadier-squad {result}".strip()
    assert read(rulebook, f"Heer Grenadier squad{details}") == expected


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("2nd Lt with SMG", "german-second-lieutenant"),
        ("2nd Lt + 1 man with SMG", "german-second-lieutenant 2"),
        ("Captain (pistol) + 2 riflemen", "german-captain 3"),
        ("1st Lt + 2 assistants, all assault rifles", "german-first-lieutenant 3"),
        ("Leutnant\n1x Officer with MP40\n1x Soldier with rifle", "german-second-lieutenant 2"),
        ("Medic w/ pistol", "german-medic"),
        ("2nd Lt with LMG", "german-second-lieutenant lmg ?"),
        ("75 - First Lieutenant", "german-first-lieutenant"),
        ("50 Heer squad", "heer-infantry-squad"),
        ("20 Osttruppen", "osttruppen-squad"),
        ("88 PaK 40", "pak-40 ?"),
        ("2 100 MG42 teams", "2x german-mmg-team"),
        ("222 100", "sdkfz-222"),
        ("160 88\n100 222\n89 251/1", "flak-36-88mm; sdkfz-222; sdkfz-251-1"),
        ("Name: Milice\nMen: 6\nName: Milice\nMen: 7", "milice-squad 6; milice-squad 7"),
        ("Heer squad 10 100pts", "heer-infantry-squad 10"),
        ("Tiger 1 395pts", "tiger-i"),
        ("5x Panther - 1 775 pts", "5x panther"),
        ("Heer squad (x2)", "2x heer-infantry-squad"),
        ("Heer squad (8 men, LMG) x2", "2x heer-infantry-squad 8 lmg"),
        ("Heer squad (2) 100pts", "2x heer-infantry-squad"),
        ("2x 10 man Heer squads", "2x heer-infantry-squad 10"),
        ("1 Medic\n2 Milice\n3 Milice", "german-medic; milice-squad; milice-squad"),
        ("Hanomag with MMG", "sdkfz-251-1 ?"),
        ("Hanomag with MMG - 104pts", "sdkfz-251-1 rear-mmg"),
        ("Panther, heavy AT gun, coax MMG, hull MMG", "panther"),
        ("StuG III A", "stug-iii-a-e"),
        ("Kradschützen\nMotorcycles", "kradschuetzen-squad motorcycles"),
        ("Truck\n- MMG", "german-truck pintle-mmg"),
        ("Truck\nMMG", "german-truck; german-mmg-team"),
        ("Truck\n  MMG team", "german-truck; german-mmg-team"),
        ("Heer squad\n Heer squad", "heer-infantry-squad; heer-infantry-squad"),
        ("Milice\n~~Panther~~\n  - veteran\n~~Tiger~~ Medic", "milice-squad; german-medic"),
        ("Mortars\nMedium mortar", "german-medium-mortar"),
        ("Machine guns:\nMG42 team", "german-mmg-team"),
        ("Medic 23\nMy best troops\nOdds and ends\nMilice 35", "german-medic; milice-squad"),
        ("Squad 1: Heer squad, 8 men", "heer-infantry-squad 8"),
        ("Infantry Squad: Heer Grenadier Squad", "heer-grenadier-squad"),
    ],
)
def test_a_german_line(rulebook, text, result):
    assert read(rulebook, text) == result


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("FFI squad, 8 men with SMGs", "ffi-squad 8 nco-smg smg=7"),
        ("FFI squad, 8 men, all SMGs", "ffi-squad 8 nco-smg smg=7"),
        ("FFI squad (10 men, 3 w/ SMGs, 1 LMG)", "ffi-squad 10 lmg smg=3"),
        ("FFI squad, 10 men, NCO and 2 men with SMGs", "ffi-squad 10 nco-smg smg=2"),
        ("FFI squad\n- NCO\n- 2x Partisan with SMG\n- 5x Partisan with rifle", "ffi-squad 8 smg=2"),
        ("Sherman with .50 cal", "sherman-75 pintle-hmg"),
        ("Sherman\n.50 cal HMG team", "sherman-75; unlisted ?"),
        ("M4A2 Sherman\nSherman M4A2", "sherman-75 m4a2; sherman-75 m4a2"),
        ("Jeep\n17-pounder\n2 6-pounders", "jeep; unlisted ?; 2x at-gun-57mm"),
        ("Sherman 235", "sherman-76 ?"),
        ("Sherman (76mm)", "sherman-76"),
        ("Jeep\n- .30 cal MMG", "jeep pintle-mmg"),
        ("M3A1 half track, 2 extra MMGs", "m3-half-track extra-mmg=2"),
        (
            "105mm howitzer w/ spotter, towed by GMC",
            "french-medium-howitzer spotter; truck-2-5-ton",
        ),
    ],
)
def test_a_french_line(rulebook, text, result):
    assert read(rulebook, text, side="french") == result


@pytest.mark.parametrize(
    "title",
    [
        "Nord - 1 250 pts",
        "Nord 1\u202f250 pts",
        "Nord (1.250 pts)",
        "Nord 1'250 pts",
        "Nord\n1 250",
    ],
)
def test_thousands_may_be_set_apart(rulebook, title):
    force = imported(rulebook, f"{title}\nMilice").force
    assert (force.name, force.points, len(force.units)) == ("Nord", 1250, 1)


HEER = "heer-infantry-squad"


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("Heer squad, no upgrades, 8 men", f"{HEER} 8"),
        ("Heer squad (no options) 10 men", f"{HEER} 10"),
        ("Heer squad, without: LMG, NCO SMG, 8 men", f"{HEER} 8"),
        ("#1 Heer squad\n#2 Heer squad", f"{HEER}; {HEER}"),
        ("Tiger #1\nTiger #2\nTiger (2)", "tiger-i; tiger-i; tiger-i ?"),
        ("Milice\nTruck 1 - 39pts\nTruck 2 - 39pts", "milice-squad; german-truck; german-truck"),
        ("2x Heer squad, 10 men, one with LMG", f"2x {HEER} 10 lmg ?"),
        ("Heer squad + MMG team", f"{HEER} ?"),
        ("Heer squad\n2nd squad: 8 men", f"{HEER}; unlisted 8 ?"),
        (
            "Heer squad\nHanomag 251/10\nHeer squad\nHanomag 251/17",
            f"{HEER}; sdkfz-251-10; {HEER}; unlisted ?",
        ),
        ("Heer squad in 2 Kubelwagens", f"{HEER}; 2x german-car"),
        ("Panther\nTransport: Truck\nTransport: 12 men", "panther; german-truck"),
        ("Heer squad\n[ ] LMG", f"{HEER} lmg ?"),
        ("Heer squad, LMG or bicycles", f"{HEER} bicycles lmg ?"),
        ("Heer squad, LMG or NCO SMG - 73pts", f"{HEER} lmg nco-smg"),
        ("Panther\nTiger (not taken)\n100 pts left", "panther"),
        ("Panther\nNot taken:\nTiger", "panther; tiger-i ?"),
        ("Panther\nVeterans:\nTiger\nVehicles:\nPuma", "panther; tiger-i veteran; sdkfz-234-2"),
        ("Panther\n\nVeteran\n\nTiger", "panther veteran; tiger-i"),
        ("Panther\nTiger\n\nAll veteran", "panther veteran; tiger-i veteran"),
        ("Panther\nTiger\nAll veteran", "panther; tiger-i veteran ?"),
        ("<b><i>My list</i></b>\nPanther", "panther"),
        (
            "Unit,#,Notes\nPanther,2,\nMilice,1,8 men\nTiger,1,shiny",
            "panther ?; milice-squad ?; tiger-i",
        ),
    ],
)
def test_what_may_be_of_some_units_or_of_none_is_read_rightly_or_marked(rulebook, text, result):
    assert read(rulebook, text) == result
