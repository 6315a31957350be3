"""Rows for the older entries of a long log."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scenarios", "0007_attachments"),
    ]

    operations = [
        migrations.CreateModel(
            name="ArchivedEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveIntegerField()),
                ("tap", models.CharField(blank=True, max_length=40)),
                ("entry", models.JSONField()),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["game", "tap"], name="archived_taps")],
                "constraints": [
                    models.UniqueConstraint(fields=("game", "position"), name="one_entry")
                ],
            },
        ),
    ]
