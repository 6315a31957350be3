"""Adds each side's preferences, and asks for a load that gives them to edited terms too."""

from typing import Any

from django.db import migrations

import armies.models.preferences

ADDITIONS: list[Any] = [["armies.terms", name, []] for name in ("preferences", "historical")]


def list_additions(apps: Any, schema_editor: Any) -> None:
    editions = apps.get_model("armies", "Edition").objects.using(schema_editor.connection.alias)
    for edition in editions.all():
        # Those of an earlier migration may still be waiting for the load.
        editions.update(additions=edition.additions + ADDITIONS, digest="")


class Migration(migrations.Migration):
    dependencies = [
        ("armies", "0015_rolled_figures"),
    ]

    operations = [
        migrations.AddField(
            model_name="terms",
            name="preferences",
            field=armies.models.preferences.PreferencesField(
                blank=True, default=dict, help_text="What to propose, in every style. In YAML."
            ),
        ),
        migrations.AddField(
            model_name="terms",
            name="historical",
            field=armies.models.preferences.PreferencesField(
                blank=True,
                default=dict,
                help_text="What the historical style adds to that. In YAML.",
            ),
        ),
        migrations.RunPython(list_additions, migrations.RunPython.noop),
    ]
