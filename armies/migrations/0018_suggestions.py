from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("armies", "0017_collections"),
    ]

    operations = [
        migrations.AddField(
            model_name="savedforce",
            name="suggestions",
            field=models.JSONField(blank=True, default=dict, help_text="Those of its step."),
        ),
        migrations.AddField(
            model_name="savedforce",
            name="excluded",
            field=models.JSONField(blank=True, default=list, help_text="Those of its step."),
        ),
        migrations.AddField(
            model_name="step",
            name="suggestions",
            field=models.JSONField(
                blank=True, default=dict, help_text="What Rivoli put in the force."
            ),
        ),
        migrations.AddField(
            model_name="step",
            name="excluded",
            field=models.JSONField(
                blank=True, default=list, help_text="Unit slugs never to propose."
            ),
        ),
        migrations.AlterField(
            model_name="step",
            name="style",
            field=models.CharField(
                blank=True, help_text="That of the last completion.", max_length=20
            ),
        ),
    ]
