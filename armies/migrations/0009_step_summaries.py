"""A step's summary becomes JSON. The text that earlier steps have is kept, as a JSON string."""

from django.db import migrations, models
from django.db.models.functions import Cast


def quote(apps, schema_editor):
    function = "to_json" if schema_editor.connection.vendor == "postgresql" else "json_quote"
    quoted = models.Func("summary", function=function, output_field=models.TextField())
    apps.get_model("armies", "Step").objects.update(summary=Cast(quoted, models.TextField()))


class Migration(migrations.Migration):
    dependencies = [("armies", "0008_recent_clicks")]

    operations = [
        migrations.RunPython(quote, migrations.RunPython.noop),
        migrations.AlterField(
            model_name="step",
            name="summary",
            field=models.JSONField(default=str, help_text="A message's code and values, or text."),
        ),
    ]
