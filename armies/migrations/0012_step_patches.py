"""A step can store how it differs from the next. Earlier steps keep their whole documents."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("armies", "0011_paris_sides")]

    operations = [
        migrations.AddField(
            model_name="step",
            name="patch",
            field=models.JSONField(null=True, help_text="Makes its document from the next step's."),
        ),
    ]
