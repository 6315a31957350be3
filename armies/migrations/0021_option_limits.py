import django.core.validators
from django.db import migrations, models

import armies.models.fields


class Migration(migrations.Migration):
    dependencies = [
        ("armies", "0020_army_books"),
    ]

    operations = [
        migrations.AddField(
            model_name="generalrule",
            name="max",
            field=models.IntegerField(
                blank=True,
                help_text="The most of each. A count lets so many units have more.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(1000),
                ],
            ),
        ),
        migrations.AddField(
            model_name="rule",
            name="max",
            field=models.IntegerField(
                blank=True,
                help_text="The most of each. A count lets so many units have more.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(1000),
                ],
            ),
        ),
        migrations.AlterField(
            model_name="generalrule",
            name="kind",
            field=models.CharField(
                choices=[
                    ("require", "Require"),
                    ("suggest", "Suggest"),
                    ("bar", "Bar"),
                    ("bar-support", "Bar support"),
                    ("quality", "Quality"),
                    ("quality-limit", "Quality limit"),
                    ("mount", "Mount"),
                    ("mount-half", "Mount half"),
                    ("grant", "Grant"),
                    ("special", "Special"),
                    ("bar-option", "Bar option"),
                    ("option-limit", "Option limit"),
                    ("bar-special", "Bar special"),
                    ("price", "Price"),
                    ("free", "Free"),
                    ("army-rule", "Army rule"),
                    ("choice", "Choice"),
                ],
                max_length=20,
            ),
        ),
        migrations.AlterField(
            model_name="generalrule",
            name="options",
            field=armies.models.fields.LinesField(
                blank=True, help_text="The slugs that it bars or limits, one a line."
            ),
        ),
        migrations.AlterField(
            model_name="rule",
            name="kind",
            field=models.CharField(
                choices=[
                    ("require", "Require"),
                    ("suggest", "Suggest"),
                    ("bar", "Bar"),
                    ("bar-support", "Bar support"),
                    ("quality", "Quality"),
                    ("quality-limit", "Quality limit"),
                    ("mount", "Mount"),
                    ("mount-half", "Mount half"),
                    ("grant", "Grant"),
                    ("special", "Special"),
                    ("bar-option", "Bar option"),
                    ("option-limit", "Option limit"),
                    ("bar-special", "Bar special"),
                    ("price", "Price"),
                    ("free", "Free"),
                    ("army-rule", "Army rule"),
                    ("choice", "Choice"),
                ],
                max_length=20,
            ),
        ),
        migrations.AlterField(
            model_name="rule",
            name="options",
            field=armies.models.fields.LinesField(
                blank=True, help_text="The slugs that it bars or limits, one a line."
            ),
        ),
    ]
