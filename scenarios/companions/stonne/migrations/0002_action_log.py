"""Turns `entries` and `undone`, which held English sentences, into the shared action log."""

import re
from typing import Any

from django.db import migrations

# What follows the unit's name in a report's sentence.
FATES = {
    "in-play": "Still on the map",
    "exited": "Left by ",
    "eliminated": "Eliminated or captured",
}


def log_entry(entry: dict[str, Any]) -> dict[str, Any]:
    values = dict(entry)
    number, by, action, text = (values.pop(key) for key in ("number", "by", "type", "text"))
    if action == "report":
        fate = values["report"]["fate"]
        name, summary = re.split(f": (?={FATES[fate]})", text, maxsplit=1)
        lost = fate == "eliminated" or summary.split(";")[0].endswith("so eliminated")
        values |= {"name": name, "lost": lost}
    elif action == "refit-loss":
        values["name"] = text.removesuffix(" was lost in the refit phase")
    elif action == "next":
        values["next_date"] = text.split()[-1]
    elif "die" in values:
        values["rolled"] = " was rolled " in text
    return {"number": number, "by": by, "action": action, "values": values}


def convert(apps: Any, schema_editor: Any) -> None:
    campaigns = apps.get_model("stonne", "SavedCampaign").objects.using(
        schema_editor.connection.alias
    )
    for saved in campaigns.iterator():
        entries, undone = saved.document.pop("entries"), saved.document.pop("undone")
        log = [log_entry(entry) for entry in [*entries, *reversed(undone)]]
        for entry in undone:
            # Each undo took a revision, so the next number is free. Who undid it was not stored.
            undo = {"by": "", "action": "undo", "values": {"number": entry["number"]}}
            log.append({"number": log[-1]["number"] + 1, **undo})
        campaigns.filter(pk=saved.pk).update(document={**saved.document, "log": log})


class Migration(migrations.Migration):
    dependencies = [("stonne", "0001_initial")]

    operations = [migrations.RunPython(convert)]
