"""A step can store its summary as a message's code and values. Earlier steps keep their text."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("armies", "0008_recent_clicks")]

    operations = [
        migrations.AddField(
            model_name="step",
            name="message",
            field=models.JSONField(null=True, help_text="The summary's code and values."),
        ),
    ]
