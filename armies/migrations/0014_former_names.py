"""Recovers the names of what admins have deleted from the admin's log, and asks for a load.

That load records the shipped figures, and the names of whatever shipped and is gone.
"""

import re
from typing import Any

from django.db import migrations

DELETION = 3
NAMED = ("side", "setting", "scenario", "selector", "unit", "grantedoption", "emplacement")


def recover_names(apps: Any, schema_editor: Any) -> None:
    apps.get_model("armies", "Edition").objects.update(digest="")
    deletions = apps.get_model("admin", "LogEntry").objects.filter(
        action_flag=DELETION, content_type__model__in=NAMED
    )
    logged = deletions.order_by("pk").values_list("content_type__model", "object_id", "object_repr")
    for model, slug, shown in logged:
        # The admin shows a unit with its army.
        name = re.sub(r" \([^()]*\)$", "", shown) if model == "unit" else shown
        apps.get_model("armies", "FormerName").objects.update_or_create(
            model=model, slug=slug, defaults={"name": name[:100]}
        )


class Migration(migrations.Migration):
    dependencies = [
        ("armies", "0013_originals"),
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("contenttypes", "0002_remove_content_type_name"),
    ]

    operations = [migrations.RunPython(recover_names, migrations.RunPython.noop)]
