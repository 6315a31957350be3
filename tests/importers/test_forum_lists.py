"""Whole lists, in the ways that players write them in a forum or a chat."""

from .lists import imported, remarks

GERMAN = """Hi all, first go at a Paris list
Meurice garrison (1000 pts)

HQ
1st Lt (reg) + 2 guys
Troops
2 x Sicherung squads, 8 men each, each with an LMG
Support
88
Pak 40 w/ Kettenkrad tow
222
2 trenches, 12" barbed wire
Thanks"""
FFI = """ok so my ffi for saturday
2nd lt inexp
2 FFI squads, 6 men each, molotovs
piat
citroen x2
3 barricades
thats 500 i think"""
FREE_FRENCH = """[b]2e DB - Sous-groupement Dronne[/b]
[list]
[*]1st Lieutenant (Veteran) + 1 rifleman
[*]Rifle squad - 10 men, SMG on sergeant
[*]57mm ATG
[*]M10 TD
[/list]"""
IN_FRENCH = """Ma liste FFI - 750 points
Sous-lieutenant + 1 homme
Escouade FFI, inexpérimentée, 10 hommes avec cocktails Molotov
Tireur d'élite (vétéran)
Mortier léger
Camion
Sacs de sable x2"""
IN_GERMAN = """Kampfgruppe Müller 1000 Punkte
Oberleutnant + 2 Mann (Veteranen)
Grenadiere, 10 Mann mit MG42 und 2 Panzerfäuste
Mittlerer Granatwerfer mit Beobachter
8,8 cm Flak
Sanitäter (unerfahren)
2 Schützengräben
Stacheldraht 12 Zoll"""


def understood(rulebook, text):
    """The force, and each unit with what was chosen for it."""
    result = imported(rulebook, text)
    assert not [line for line in result.report.lines if "left out" in remarks(line)]
    chosen = ((u.slug, u.quality, u.men, *sorted(u.options)) for u in result.force.units)
    return result.force, [" ".join(map(str, filter(None, unit))) for unit in chosen]


def test_a_german_list_among_chatter_and_headings(rulebook):
    force, units = understood(rulebook, GERMAN)
    assert (force.name, force.emplacements) == ("Meurice garrison", {"trench": 2, "loose-wire": 12})
    assert units == [
        "german-first-lieutenant regular 3",
        *["heer-infantry-squad 8 lmg"] * 2,
        *("flak-36-88mm", "pak-40", "kettenkrad", "sdkfz-222"),
    ]


def test_an_ffi_list_from_a_chat(rulebook):
    force, units = understood(rulebook, FFI)
    assert (force.name, force.emplacements) == ("", {"barricade": 3})
    assert units == [
        "ffi-second-lieutenant inexperienced",
        *["ffi-squad 6 molotov"] * 2,
        *("ffi-piat-team", "civilian-car", "civilian-car"),
    ]


def test_a_free_french_list_in_bbcode(rulebook):
    force, units = understood(rulebook, FREE_FRENCH)
    assert force.name == "2e DB - Sous-groupement Dronne"
    assert units == [
        *("french-first-lieutenant veteran 2", "free-french-rifle-squad 10 nco-smg"),
        *("at-gun-57mm", "m10"),
    ]


def test_a_list_in_french(rulebook):
    force, units = understood(rulebook, IN_FRENCH)
    assert (force.points, force.emplacements) == (750, {"sandbags": 2})
    assert units == [
        *("ffi-second-lieutenant 2", "ffi-inexperienced-squad inexperienced 10 molotov"),
        *("ffi-sniper-team veteran", "ffi-light-mortar", "ffi-truck"),
    ]


def test_a_list_in_german(rulebook):
    force, units = understood(rulebook, IN_GERMAN)
    assert force.emplacements == {"trench": 2, "loose-wire": 12}
    assert units == [
        *("german-first-lieutenant veteran 3", "heer-grenadier-squad 10 lmg panzerfaust"),
        *("german-medium-mortar spotter", "flak-36-88mm", "german-medic inexperienced"),
    ]
