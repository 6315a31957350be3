"""Games name their own sides, and their marks become an action log.

A game that release 1.0.0 started kept no catalogue to work its rosters out from, so it keeps the
rosters themselves.
"""

from typing import Any

from django.db import migrations

SIDES = [["german", "German"], ["french", "French"]]


def log_entry(logged: Any) -> Any:
    mark = logged["mark"]
    values = {
        "turn": {"turn": mark["value"]},
        "unit": {"side": mark["side"], "unit": mark["about"], "fate": mark["value"]},
        "objective": {"objective": mark["about"], "value": mark["value"]},
        "end": {},
    }[mark["type"]]
    return {
        "number": logged["number"],
        "by": logged["by"],
        "action": mark["type"],
        "values": {"during": logged["turn"], **values},
    }


def upgraded(old: Any) -> Any:
    log = [log_entry(logged) for logged in old["marks"]]
    # A page that is open during the upgrade may still retry one of these taps.
    log += [
        {"number": 0, "by": "", "action": "tap", "values": {}, "tap": tap, "private": True}
        for tap in old["clicks"]
    ]
    new = {"format": 2, "sides": SIDES, "forces": old["forces"], "saved": old["saved"], "log": log}
    if frozen := old.get("frozen"):
        new["forces"] = {side: frozen[side]["force"] for side, _ in SIDES}
        reports = {
            side: {
                "verdict": frozen[side]["verdict"],
                "roster": frozen[side]["roster"],
                "units": frozen[side]["pieces"],
            }
            for side, _ in SIDES
        }
        new["start"] = {"time": "", "scoring": frozen["rules"], "reports": reports}
    return new


def upgrade_games(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("scenarios", "Game").objects.using(schema_editor.connection.alias)
    for id in list(games.filter(document__format=1).values_list("pk", flat=True)):
        games.filter(pk=id).update(document=upgraded(games.get(pk=id).document))


class Migration(migrations.Migration):
    dependencies = [("scenarios", "0004_sides")]

    operations = [migrations.RunPython(upgrade_games)]
