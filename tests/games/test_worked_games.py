"""One game of each scenario, scored by hand from the attrition and victory point tables."""

from tests.notation import document, platoon

LIEUTENANT = "german-second-lieutenant id=lt in=t"
ZUG = [LIEUTENANT, "heer-infantry-squad id=s1 in=t", "heer-infantry-squad id=s2 in=t"]
TRUCK = "german-truck id=t"
FFI = ["ffi-second-lieutenant id=lt", "ffi-squad id=s1", "ffi-squad id=s2"]
SS = [
    LIEUTENANT,
    "waffen-ss-squad-late veteran id=s1 in=t",
    "waffen-ss-squad-late id=s2 in=t",
    "sdkfz-251-1 id=t",
    "panther id=tank",
]


def play(set_up, scenario, german, french, **german_keys):
    terms = {"scenario": scenario, "points": 2000}
    return set_up(**terms).start(
        document(*german, **terms, **german_keys), document(*french, side="french", **terms)
    )


def befall(game, side, fate, *ids):
    for id in ids:
        assert game.mark("unit", side=side, unit=id, fate=fate).status_code == 200


def ffi(*more):
    return platoon("liberation-1942-45", FFI, *more)


def test_1_the_police_prefecture(set_up):
    second = platoon("liberation-1942-45", "ffi-second-lieutenant", "2x ffi-squad", "ffi-mmg-team")
    germans = [
        platoon("sicherung-zug", ZUG, TRUCK),
        platoon("prefecture-column", "panzer-35r id=r"),
    ]
    game = play(set_up, "police-prefecture", germans, [ffi("ffi-mmg-team id=mg"), second])
    assert game.dice == (6, 8)
    befall(game, "german", "destroyed", "r", "t", "supply-truck")
    assert game.totals == (0, 3 + 1 + 0)
    befall(game, "german", "captured", "supply-truck")
    befall(game, "french", "destroyed", "mg", "s1")
    game.mark("objective", objective="buildings", count=2)
    assert game.totals == (1 + 2 + 2 * 5, 3 + 1 + 10)
    assert game.dice == (3, 6)
    assert game.mark("end").json()["result"] == "French victory, 14–13"


def test_2_through_the_barricades(set_up):
    game = play(set_up, "through-the-barricades", [platoon("anti-partisan-1943-44", SS)], [ffi()])
    befall(game, "german", "destroyed", "tank", "s1")
    befall(game, "french", "destroyed", "lt")
    assert game.totals == (2, 5 + 3 + 5)
    game.mark("objective", objective="barricade", done=True)
    assert game.totals == (2 + 5, 5 + 3)


def test_3_around_the_barricades(set_up):
    game = play(set_up, "around-the-barricades", [platoon("anti-partisan-1943-44", SS)], [ffi()])
    befall(game, "german", "destroyed", "t")
    befall(game, "german", "surrendered", "lt", "s2")
    befall(game, "german", "escaped", "tank")
    befall(game, "french", "destroyed", "s1")
    assert game.totals == (2 + 5, 2 + 2 * 5)
    assert game.dice == (1, 2)


def test_4_the_telephone_exchange(set_up):
    germans = [platoon("sicherung-zug", ZUG, TRUCK, "milice-squad id=m")]
    game = play(set_up, "telephone-exchange", germans, [ffi("ffi-guerrilla-squad id=g")])
    befall(game, "german", "destroyed", "m")
    befall(game, "french", "destroyed", "g")
    for holder, totals in [("german", (3 + 5, 1)), ("french", (3, 1 + 5)), (None, (3, 1))]:
        game.mark("objective", objective="exchange", holder=holder)
        assert game.totals == totals


def test_5_the_grand_palais(set_up):
    germans = [
        platoon("sicherung-zug", "german-second-lieutenant", "2x heer-infantry-squad"),
        platoon("panzer-kompanie-paris", "sdkfz-10-4 id=flak", "panhard-178 id=car"),
    ]
    game = play(set_up, "grand-palais", germans, [ffi("red-cross-medic id=medic")])
    assert game.dice == (5, 5)
    befall(game, "french", "destroyed", "paris-police-squad", "medic", "s1")
    befall(game, "german", "destroyed", "flak", "car")
    assert game.totals == (1 + 0 + 2, 1 + 2)
    ended = game.mark("end").json()
    assert (ended["result"], ended["winner"]) == ("A draw, 3–3", None)


def test_6_the_gates_of_paris(set_up):
    flak = ["2x luftwaffe-field-squad", "flak-36-88mm id=88", "flak-36-37mm id=37"]
    germans = [
        platoon("normandy-1944", "german-second-lieutenant", "2x heer-grenadier-squad"),
        platoon("luftwaffe-flak-zug", "german-second-lieutenant", flak),
    ]
    troops = ["free-french-rifle-squad id=s in=h", "m3-half-track id=h"]
    french = [
        platoon("free-french-armoured", "sherman-75 id=a", "2x sherman-75", troops),
        platoon("free-french-armoured", "m5-stuart id=b", "2x m8-greyhound"),
    ]
    game = play(set_up, "gates-of-paris", germans, french, emplacements={"weapon-pit": 2})
    assert game.totals == (8 * 5, 0)
    befall(game, "french", "escaped", "s", "h", "b")
    befall(game, "french", "destroyed", "a")
    befall(game, "german", "destroyed", "88", "37")
    assert game.totals == (4 + 5 * 5, 3 + 2 + 3 * 5)


def test_7_the_hotel_meurice(set_up):
    germans = [
        platoon("sicherung-zug", "german-second-lieutenant id=lt", "2x heer-infantry-squad"),
        platoon("panzer-kompanie-paris", "panther id=p", "2x panzer-35r"),
    ]
    french = [platoon("free-french-armoured", "sherman-75 id=a", "2x sherman-75")]
    game = play(set_up, "hotel-meurice", germans, french)
    befall(game, "german", "destroyed", "p", "lt")
    befall(game, "french", "destroyed", "a")
    assert game.totals == (4 + 5, 5 + 2)
    game.mark("objective", objective="general", done=True)
    assert game.totals == (4, 5 + 2 + 5)


def test_points_that_fall_due_stand_apart_until_the_end(set_up):
    game = set_up("gates-of-paris").start()
    first, second, *rest = game.now["sides"]["french"]["units"]
    game.mark("unit", side="french", unit=first["id"], fate="escaped")
    game.mark("unit", side="french", unit=second["id"], fate="destroyed")

    def scores():
        sides = game.now["sides"].values()
        return [tuple(side["score"][key] for key in ("won", "due", "total")) for side in sides]

    won, due = second["attrition"], 5 * (len(rest) + 1)
    assert scores() == [(won, due, won + due), (5, 0, 5)]
    game.mark("end")
    assert scores() == [(won + due, 0, won + due), (5, 0, 5)]
