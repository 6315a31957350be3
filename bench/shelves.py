"""Collections that players might have, from one that must borrow to one that fields any side."""

from collections import Counter

from armies.engine.collection import Collection


def _models(slugs: str) -> dict[str, int]:
    return dict(Counter(slugs.split()))


SHELVES = {
    # A starter box, with nothing to ride in and no FFI.
    "starter": Collection(
        {"german": {"rifle": 8, "smg": 3, "lmg": 1}, "free-french": {"rifle": 18, "smg": 4}},
        _models("german-mmg-team sdkfz-251-10 m3-half-track"),
    ),
    # Few rifles, and tanks that stand in for each other.
    "odd": Collection(
        {
            "german": {"rifle": 4, "smg": 12, "assault-rifle": 9, "lmg": 4},
            "free-french": {"rifle": 9, "smg": 3, "lmg": 2, "carbine": 2},
            "ffi": {"rifle": 3, "smg": 8, "pistol": 14, "shotgun": 4},
        },
        _models("panther panzer-35h panzer-35h german-car sherman-76 m10 jeep") | {"motorcycle": 7},
        {"panzer-35r": "panzer-35h", "panzer-35s": "panzer-35r", "sherman-75": "sherman-76"},
    ),
    # A weekly player's army for each side.
    "player": Collection(
        {
            "german": {"rifle": 30, "smg": 6, "lmg": 3},
            "free-french": {"rifle": 24, "smg": 4, "lmg": 2, "pistol": 2},
            "ffi": {"rifle": 20, "smg": 8, "pistol": 10, "lmg": 1},
        },
        _models(
            "german-mmg-team german-medium-mortar panzerschreck-team pak-40 german-truck "
            "german-truck sdkfz-251-1 sdkfz-222 panther panzer-35r m1919-mmg-team bazooka-team "
            "sherman-75 sherman-75 m8-greyhound m3-half-track m3-half-track jeep ffi-mmg-team "
            "ffi-sniper-team civilian-car"
        ),
        {"panzer-35h": "panzer-35r", "ffi-captured-r35": "panzer-35r", "ffi-truck": "german-truck"},
    ),
    # A club's cupboard.
    "club": Collection(
        {
            "german": {"rifle": 90, "smg": 24, "lmg": 10, "assault-rifle": 12, "other": 8},
            "free-french": {"rifle": 70, "smg": 10, "lmg": 6, "pistol": 6, "other": 6},
            "ffi": {"rifle": 60, "smg": 20, "pistol": 30, "lmg": 4, "shotgun": 6},
        },
        _models(
            4 * "german-truck sdkfz-251-1 sherman-75 m3-half-track "
            + 2 * "german-mmg-team german-car flak-38 flak-36-88mm panther panzer-35r panzer-35s "
            + 2 * "m1919-mmg-team bazooka-team m8-greyhound m5-stuart jeep ffi-mmg-team ffi-truck "
            + 2 * "m20-scout-car m3-white-scout-car "
            + "german-medium-mortar german-sniper-team panzerschreck-team pak-40 sdkfz-222 sdkfz-7 "
            "panhard-178 panzer-iv-g-h-j stug-iii-f-h tiger-i french-medium-mortar at-gun-57mm m10 "
            "m7-priest sherman-76 ffi-sniper-team ffi-light-mortar ffi-piat-team civilian-car"
        )
        | {"motorcycle": 9},
        {"panzer-35h": "panzer-35r", "hotchkiss-mmg-team": "ffi-mmg-team"},
    ),
}
