"""Moves a battle of release 1.0.0 to the shared action log. Its lines keep their English words."""

from typing import Any

from django.db import migrations

ACTIONS = {
    "the bands": "bands",
    "the dice": "fight",
    "Tactical Superiority": "superiority",
    "calling off": "call-off",
    "the settling": "settle",
    "the sharing": "share",
}
UNDONE = {f"Undid {words}.": action for words, action in ACTIONS.items()}


def convert_snapshot(old: dict[str, Any]) -> dict[str, Any]:
    state = dict(old["table"])
    state["last_chit_number"] = state.pop("numbered")
    return {"state": state, "pools": old["pools"]}


def convert_log(lines: list[Any], steps: list[Any], revision: int) -> list[dict[str, Any]]:
    log = []
    in_effect: list[dict[str, Any]] = []
    # Each line raised the revision by one.
    for number, line in enumerate(lines, revision - len(lines)):
        entry = {"number": number, "by": line["by"]}
        if action := UNDONE.get(line["text"]):
            # The line that it undid may have been trimmed away.
            undone = in_effect.pop()["number"] if in_effect else 0
            entry |= {"action": "undo", "values": {"number": undone, "action": action}}
        else:
            entry |= {"action": "text", "values": {"text": line["text"]}}
            in_effect.append(entry)
        log.append(entry)
    # The steps say which action each line was, for those that can still be undone.
    for entry, step in zip(reversed(in_effect), reversed(steps), strict=False):
        entry["action"] = ACTIONS[step["what"]]
    return log


def convert_battles(apps: Any, schema_editor: Any) -> None:
    battles = apps.get_model("dinant", "Battle").objects.using(schema_editor.connection.alias)
    for battle in battles.iterator(chunk_size=50):
        old = battle.document
        battle.document = convert_snapshot(old) | {
            "snapshots": [convert_snapshot(step) for step in old["steps"]],
            "log": convert_log(old["log"], old["steps"], battle.revision),
        }
        battle.save(update_fields=["document"])


class Migration(migrations.Migration):
    dependencies = [("dinant", "0001_initial")]

    operations = [migrations.RunPython(convert_battles)]
