"""Adds what a unit's card reads of a rule, and asks for a load that gives it to edited rules."""

from typing import Any

import django.core.validators
from django.db import migrations, models

FIELDS = ("morale_per_pin", "morale_last_man", "resists_rout", "one_shot")
ADDITIONS: list[Any] = [["armies.specialrule", name, []] for name in FIELDS]


def list_additions(apps: Any, schema_editor: Any) -> None:
    editions = apps.get_model("armies", "Edition").objects.using(schema_editor.connection.alias)
    for edition in editions.all():
        editions.update(additions=edition.additions + ADDITIONS, digest="")


class Migration(migrations.Migration):
    dependencies = [
        ("armies", "0018_suggestions"),
    ]

    operations = [
        migrations.AddField(
            model_name="specialrule",
            name="morale_last_man",
            field=models.SmallIntegerField(
                blank=True,
                help_text="Added to the morale of a unit's last man.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(-10),
                    django.core.validators.MaxValueValidator(1000),
                ],
            ),
        ),
        migrations.AddField(
            model_name="specialrule",
            name="morale_per_pin",
            field=models.SmallIntegerField(
                blank=True,
                help_text="What each pin adds to an order test, in place of -1.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(-10),
                    django.core.validators.MaxValueValidator(1000),
                ],
            ),
        ),
        migrations.AddField(
            model_name="specialrule",
            name="one_shot",
            field=models.BooleanField(default=False, help_text="Its weapon fires once a game."),
        ),
        migrations.AddField(
            model_name="specialrule",
            name="resists_rout",
            field=models.BooleanField(
                default=False, help_text="Its unit may stay when its pins reach its morale."
            ),
        ),
        migrations.RunPython(list_additions, migrations.RunPython.noop),
    ]
