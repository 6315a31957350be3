from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("armies", "0003_emplacement_shelters"),
    ]

    operations = [
        migrations.CreateModel(
            name="Link",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                (
                    "subject",
                    models.UUIDField(help_text="The id of what it opens, such as a saved force."),
                ),
                ("role", models.CharField(max_length=40)),
                (
                    "nonce",
                    models.CharField(
                        help_text="With SECRET_KEY, gives the token again.", max_length=64
                    ),
                ),
                (
                    "signer",
                    models.CharField(help_text="Tells which SECRET_KEY that was.", max_length=64),
                ),
                ("created", models.DateTimeField(auto_now_add=True)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("subject", "role", "signer"), name="one_link")
                ],
            },
        ),
    ]
