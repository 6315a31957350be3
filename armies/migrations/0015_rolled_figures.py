"""Adds the figures that are rolled, and asks for a load that gives them to edited entries too."""

from typing import Any

import django.core.validators
from django.db import migrations, models

import armies.models.fields

from ._operations import Together

RULE_FIELDS = (
    "summary short_summary fact_sources advance run armour_front pen_side pen_rear pen_top "
    "armour_against command_bonus command_range command_orders he_template he_pen he_pins he_hits "
    "half_strength not_on_vehicles"
)
UNIT_FIELDS = "may_carry command_bonus command_range command_orders"
ADDITIONS = [
    *(["armies.specialrule", name, []] for name in RULE_FIELDS.split()),
    *(["armies.unit", name, []] for name in UNIT_FIELDS.split()),
    ["armies.terms", "rulings", ["r32"]],
    ["armies.generalrule", "rulings", ["r31"]],
]


def list_additions(apps: Any, schema_editor: Any) -> None:
    editions = apps.get_model("armies", "Edition").objects.using(schema_editor.connection.alias)
    editions.update(additions=ADDITIONS, digest="")


class Migration(migrations.Migration):
    dependencies = [
        ("armies", "0014_former_names"),
    ]

    operations = [
        # SQLite adds a nullable column without rebuilding its table.
        Together(
            migrations.AddField(
                model_name="edition",
                name="additions",
                field=models.JSONField(
                    default=list,
                    help_text="What the next load adds to edited entries: [model, field, only these links].",
                ),
            ),
            migrations.AddField(
                model_name="specialrule",
                name="advance",
                field=models.SmallIntegerField(
                    blank=True,
                    help_text="In inches, in place of the unit's own. The lowest of its rules' counts.",
                    null=True,
                    validators=[
                        django.core.validators.MinValueValidator(0),
                        django.core.validators.MaxValueValidator(1000),
                    ],
                ),
            ),
            migrations.AddField(
                model_name="specialrule",
                name="armour_front",
                field=models.SmallIntegerField(
                    blank=True,
                    help_text="Added to the damage value in front.",
                    null=True,
                    validators=[
                        django.core.validators.MinValueValidator(-10),
                        django.core.validators.MaxValueValidator(1000),
                    ],
                ),
            ),
            migrations.AddField(
                model_name="specialrule",
                name="command_bonus",
                field=models.SmallIntegerField(
                    blank=True,
                    help_text="Added to the morale of friends in range.",
                    null=True,
                    validators=[
                        django.core.validators.MinValueValidator(1),
                        django.core.validators.MaxValueValidator(1000),
                    ],
                ),
            ),
            migrations.AddField(
                model_name="specialrule",
                name="command_orders",
                field=models.SmallIntegerField(
                    blank=True,
                    help_text="How many other units it can order along with itself.",
                    null=True,
                    validators=[
                        django.core.validators.MinValueValidator(0),
                        django.core.validators.MaxValueValidator(1000),
                    ],
                ),
            ),
            migrations.AddField(
                model_name="specialrule",
                name="command_range",
                field=models.SmallIntegerField(
                    blank=True,
                    help_text="In inches.",
                    null=True,
                    validators=[
                        django.core.validators.MinValueValidator(1),
                        django.core.validators.MaxValueValidator(1000),
                    ],
                ),
            ),
            migrations.AddField(
                model_name="specialrule",
                name="he_pen",
                field=models.SmallIntegerField(
                    blank=True,
                    help_text="The shell's Pen bonus.",
                    null=True,
                    validators=[
                        django.core.validators.MinValueValidator(0),
                        django.core.validators.MaxValueValidator(1000),
                    ],
                    verbose_name="HE Pen",
                ),
            ),
            migrations.AddField(
                model_name="specialrule",
                name="he_template",
                field=models.SmallIntegerField(
                    blank=True,
                    help_text="Its width in inches.",
                    null=True,
                    validators=[
                        django.core.validators.MinValueValidator(1),
                        django.core.validators.MaxValueValidator(1000),
                    ],
                    verbose_name="HE template",
                ),
            ),
            migrations.AddField(
                model_name="specialrule",
                name="pen_rear",
                field=models.SmallIntegerField(
                    blank=True,
                    help_text="Added to the usual +2 Pen against rear armour.",
                    null=True,
                    validators=[
                        django.core.validators.MinValueValidator(-10),
                        django.core.validators.MaxValueValidator(1000),
                    ],
                ),
            ),
            migrations.AddField(
                model_name="specialrule",
                name="pen_side",
                field=models.SmallIntegerField(
                    blank=True,
                    help_text="Added to the usual +1 Pen against side armour.",
                    null=True,
                    validators=[
                        django.core.validators.MinValueValidator(-10),
                        django.core.validators.MaxValueValidator(1000),
                    ],
                ),
            ),
            migrations.AddField(
                model_name="specialrule",
                name="pen_top",
                field=models.SmallIntegerField(
                    blank=True,
                    help_text="Added to the usual +1 Pen against top armour.",
                    null=True,
                    validators=[
                        django.core.validators.MinValueValidator(-10),
                        django.core.validators.MaxValueValidator(1000),
                    ],
                ),
            ),
            migrations.AddField(
                model_name="specialrule",
                name="run",
                field=models.SmallIntegerField(
                    blank=True,
                    help_text="Likewise.",
                    null=True,
                    validators=[
                        django.core.validators.MinValueValidator(0),
                        django.core.validators.MaxValueValidator(1000),
                    ],
                ),
            ),
            migrations.AddField(
                model_name="unit",
                name="command_bonus",
                field=models.SmallIntegerField(
                    blank=True,
                    help_text="Added to the morale of friends in range.",
                    null=True,
                    validators=[
                        django.core.validators.MinValueValidator(1),
                        django.core.validators.MaxValueValidator(1000),
                    ],
                ),
            ),
            migrations.AddField(
                model_name="unit",
                name="command_orders",
                field=models.SmallIntegerField(
                    blank=True,
                    help_text="How many other units it can order along with itself.",
                    null=True,
                    validators=[
                        django.core.validators.MinValueValidator(0),
                        django.core.validators.MaxValueValidator(1000),
                    ],
                ),
            ),
            migrations.AddField(
                model_name="unit",
                name="command_range",
                field=models.SmallIntegerField(
                    blank=True,
                    help_text="In inches.",
                    null=True,
                    validators=[
                        django.core.validators.MinValueValidator(1),
                        django.core.validators.MaxValueValidator(1000),
                    ],
                ),
            ),
            migrations.AddField(
                model_name="unit",
                name="may_carry",
                field=models.ManyToManyField(
                    blank=True,
                    help_text="If it is armed as modelled: the choices.",
                    related_name="+",
                    to="armies.weapon",
                ),
            ),
        ),
        migrations.AddField(
            model_name="specialrule",
            name="armour_against",
            field=models.CharField(
                blank=True,
                help_text="If those four count only against some attacks: which.",
                max_length=100,
            ),
        ),
        migrations.AddField(
            model_name="specialrule",
            name="fact_sources",
            field=armies.models.fields.ChoicesField(
                blank=True,
                default=list,
                help_text="With any of these, players are told that it is not checked against the book.",
            ),
        ),
        migrations.AddField(
            model_name="specialrule",
            name="half_strength",
            field=models.BooleanField(
                default=False, help_text="It removes troops that have lost half their men."
            ),
        ),
        migrations.AddField(
            model_name="specialrule",
            name="he_hits",
            field=models.CharField(
                blank=True,
                help_text="A dice roll, for a unit in a building.",
                max_length=10,
                verbose_name="HE hits",
            ),
        ),
        migrations.AddField(
            model_name="specialrule",
            name="he_pins",
            field=models.CharField(
                blank=True, help_text="A dice roll.", max_length=10, verbose_name="HE pins"
            ),
        ),
        migrations.AddField(
            model_name="specialrule",
            name="not_on_vehicles",
            field=models.BooleanField(
                default=False, help_text="A vehicle and its weapons are free of it."
            ),
        ),
        migrations.AddField(
            model_name="specialrule",
            name="short_summary",
            field=models.TextField(
                blank=True,
                help_text="A line or two, which rosters print in place of a long summary.",
            ),
        ),
        migrations.RunPython(list_additions, migrations.RunPython.noop),
    ]
