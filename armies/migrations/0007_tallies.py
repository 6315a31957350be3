from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("armies", "0006_seen_prices"),
    ]

    operations = [
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "digest",
                    models.CharField(
                        help_text="Of those three, keyed.",
                        max_length=64,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("count", models.PositiveIntegerField(default=0)),
                ("ends", models.DateTimeField(db_index=True)),
            ],
        ),
    ]
