from django.db import migrations, models

import armies.models.fields
from armies.migrations._operations import Together


class Migration(migrations.Migration):
    dependencies = [
        ("armies", "0010_sides"),
        ("scenarios", "0003_games"),
    ]

    operations = [
        Together(
            migrations.RenameField("scenario", "german", "first"),
            migrations.RenameField("scenario", "rules_german", "rules_first"),
            migrations.RenameField("scenario", "rules_french", "rules_second"),
            migrations.AlterField(
                model_name="feature",
                name="side",
                field=armies.models.fields.RowSlugField(blank=True, db_index=False, max_length=80),
            ),
            migrations.AlterField(
                model_name="objective",
                name="scorer",
                field=armies.models.fields.RowSlugField(blank=True, db_index=False, max_length=80),
            ),
            migrations.AlterField(
                model_name="reminder",
                name="side",
                field=armies.models.fields.RowSlugField(
                    blank=True, db_index=False, help_text="Empty for both.", max_length=80
                ),
            ),
        ),
        Together(
            migrations.RenameField("scenario", "french", "second"),
            migrations.AlterField(
                model_name="objective",
                name="side",
                field=armies.models.fields.RowSlugField(
                    blank=True,
                    db_index=False,
                    help_text="Whose units the fate befalls.",
                    max_length=80,
                ),
            ),
            migrations.AlterField(
                model_name="scenario",
                name="rules_first",
                field=models.ManyToManyField(
                    blank=True, related_name="+", to="armies.specialrule", verbose_name="first side"
                ),
            ),
            migrations.AlterField(
                model_name="scenario",
                name="rules_second",
                field=models.ManyToManyField(
                    blank=True,
                    related_name="+",
                    to="armies.specialrule",
                    verbose_name="second side",
                ),
            ),
        ),
        migrations.AddField(
            model_name="scenario",
            name="pack",
            field=armies.models.fields.RowSlugField(
                db_index=False, default="local", editable=False, max_length=80
            ),
        ),
    ]
