"""A row for the catalogue that a started game froze."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scenarios", "0008_archived_entries"),
    ]

    operations = [
        migrations.CreateModel(
            name="FrozenCatalogue",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="scenarios.game",
                    ),
                ),
                ("excerpt", models.JSONField()),
            ],
        ),
    ]
