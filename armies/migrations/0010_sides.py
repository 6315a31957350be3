import django.core.validators
from django.db import migrations, models

import armies.models.fields
from armies.migrations._operations import Together


class Migration(migrations.Migration):
    dependencies = [
        ("armies", "0009_step_summaries"),
    ]

    operations = [
        Together(
            migrations.CreateModel(
                name="Army",
                fields=[
                    (
                        "position",
                        models.PositiveSmallIntegerField(default=1000, help_text="Lowest first."),
                    ),
                    (
                        "slug",
                        models.SlugField(
                            max_length=80,
                            primary_key=True,
                            serialize=False,
                            validators=[
                                django.core.validators.RegexValidator(
                                    "\\A[a-z0-9]+(-[a-z0-9]+)*\\Z",
                                    "Use small letters and digits, joined by single hyphens.",
                                )
                            ],
                        ),
                    ),
                    (
                        "pack",
                        armies.models.fields.RowSlugField(
                            db_index=False, default="local", editable=False, max_length=80
                        ),
                    ),
                    (
                        "shipped",
                        models.BooleanField(
                            default=False, editable=False, help_text="It is in the fixtures."
                        ),
                    ),
                    (
                        "edited",
                        models.BooleanField(
                            default=False,
                            editable=False,
                            help_text="Loading the fixtures leaves it as it is.",
                        ),
                    ),
                    ("name", models.CharField(max_length=100)),
                    (
                        "aliases",
                        armies.models.fields.LinesField(
                            blank=True,
                            help_text="Words that players put with a unit's name, one a line.",
                        ),
                    ),
                    (
                        "catalogues",
                        armies.models.fields.LinesField(
                            blank=True,
                            help_text="Parts of the names of its BattleScribe catalogues, one a line.",
                        ),
                    ),
                ],
                options={
                    "verbose_name_plural": "armies",
                    "ordering": ["position", "pk"],
                    "abstract": False,
                },
            ),
            migrations.CreateModel(
                name="Pack",
                fields=[
                    (
                        "position",
                        models.PositiveSmallIntegerField(default=1000, help_text="Lowest first."),
                    ),
                    (
                        "slug",
                        models.SlugField(
                            max_length=80,
                            primary_key=True,
                            serialize=False,
                            validators=[
                                django.core.validators.RegexValidator(
                                    "\\A[a-z0-9]+(-[a-z0-9]+)*\\Z",
                                    "Use small letters and digits, joined by single hyphens.",
                                )
                            ],
                        ),
                    ),
                    (
                        "pack",
                        armies.models.fields.RowSlugField(
                            db_index=False, default="local", editable=False, max_length=80
                        ),
                    ),
                    (
                        "shipped",
                        models.BooleanField(
                            default=False, editable=False, help_text="It is in the fixtures."
                        ),
                    ),
                    (
                        "edited",
                        models.BooleanField(
                            default=False,
                            editable=False,
                            help_text="Loading the fixtures leaves it as it is.",
                        ),
                    ),
                    ("name", models.CharField(max_length=100)),
                ],
                options={
                    "ordering": ["position", "pk"],
                    "abstract": False,
                },
            ),
            migrations.CreateModel(
                name="Setting",
                fields=[
                    (
                        "position",
                        models.PositiveSmallIntegerField(default=1000, help_text="Lowest first."),
                    ),
                    (
                        "slug",
                        models.SlugField(
                            max_length=80,
                            primary_key=True,
                            serialize=False,
                            validators=[
                                django.core.validators.RegexValidator(
                                    "\\A[a-z0-9]+(-[a-z0-9]+)*\\Z",
                                    "Use small letters and digits, joined by single hyphens.",
                                )
                            ],
                        ),
                    ),
                    (
                        "pack",
                        armies.models.fields.RowSlugField(
                            db_index=False, default="local", editable=False, max_length=80
                        ),
                    ),
                    (
                        "shipped",
                        models.BooleanField(
                            default=False, editable=False, help_text="It is in the fixtures."
                        ),
                    ),
                    (
                        "edited",
                        models.BooleanField(
                            default=False,
                            editable=False,
                            help_text="Loading the fixtures leaves it as it is.",
                        ),
                    ),
                    ("name", models.CharField(max_length=100)),
                ],
                options={
                    "ordering": ["position", "pk"],
                    "abstract": False,
                },
            ),
            migrations.AddField(
                model_name="attritionrule",
                name="pack",
                field=armies.models.fields.RowSlugField(
                    db_index=False, default="local", editable=False, max_length=80
                ),
            ),
            migrations.AddField(
                model_name="emplacement",
                name="pack",
                field=armies.models.fields.RowSlugField(
                    db_index=False, default="local", editable=False, max_length=80
                ),
            ),
            migrations.AddField(
                model_name="generalrule",
                name="pack",
                field=armies.models.fields.RowSlugField(
                    db_index=False, default="local", editable=False, max_length=80
                ),
            ),
            migrations.AddField(
                model_name="grantedoption",
                name="pack",
                field=armies.models.fields.RowSlugField(
                    db_index=False, default="local", editable=False, max_length=80
                ),
            ),
            migrations.AddField(
                model_name="ruling",
                name="pack",
                field=armies.models.fields.RowSlugField(
                    db_index=False, default="local", editable=False, max_length=80
                ),
            ),
            migrations.AddField(
                model_name="selector",
                name="pack",
                field=armies.models.fields.RowSlugField(
                    db_index=False, default="local", editable=False, max_length=80
                ),
            ),
            migrations.AddField(
                model_name="specialrule",
                name="pack",
                field=armies.models.fields.RowSlugField(
                    db_index=False, default="local", editable=False, max_length=80
                ),
            ),
            migrations.AddField(
                model_name="terms",
                name="pack",
                field=armies.models.fields.RowSlugField(
                    db_index=False, default="local", editable=False, max_length=80
                ),
            ),
            migrations.AddField(
                model_name="unit",
                name="pack",
                field=armies.models.fields.RowSlugField(
                    db_index=False, default="local", editable=False, max_length=80
                ),
            ),
            migrations.AddField(
                model_name="weapon",
                name="pack",
                field=armies.models.fields.RowSlugField(
                    db_index=False, default="local", editable=False, max_length=80
                ),
            ),
            migrations.CreateModel(
                name="Side",
                fields=[
                    (
                        "position",
                        models.PositiveSmallIntegerField(default=1000, help_text="Lowest first."),
                    ),
                    (
                        "slug",
                        models.SlugField(
                            max_length=80,
                            primary_key=True,
                            serialize=False,
                            validators=[
                                django.core.validators.RegexValidator(
                                    "\\A[a-z0-9]+(-[a-z0-9]+)*\\Z",
                                    "Use small letters and digits, joined by single hyphens.",
                                )
                            ],
                        ),
                    ),
                    (
                        "pack",
                        armies.models.fields.RowSlugField(
                            db_index=False, default="local", editable=False, max_length=80
                        ),
                    ),
                    (
                        "shipped",
                        models.BooleanField(
                            default=False, editable=False, help_text="It is in the fixtures."
                        ),
                    ),
                    (
                        "edited",
                        models.BooleanField(
                            default=False,
                            editable=False,
                            help_text="Loading the fixtures leaves it as it is.",
                        ),
                    ),
                    ("name", models.CharField(help_text="As in “the … force”.", max_length=100)),
                    (
                        "aliases",
                        armies.models.fields.LinesField(
                            blank=True, help_text="Other names that players type, one a line."
                        ),
                    ),
                    (
                        "colour",
                        models.CharField(
                            help_text="As #rrggbb.",
                            max_length=7,
                            validators=[
                                django.core.validators.RegexValidator(
                                    "\\A#[0-9a-fA-F]{6}\\Z",
                                    "Write a colour as '#rrggbb', such as '#24467f'.",
                                )
                            ],
                        ),
                    ),
                    (
                        "dark_colour",
                        models.CharField(
                            blank=True,
                            help_text="In dark mode. Empty for the same.",
                            max_length=7,
                            validators=[
                                django.core.validators.RegexValidator(
                                    "\\A#[0-9a-fA-F]{6}\\Z",
                                    "Write a colour as '#rrggbb', such as '#24467f'.",
                                )
                            ],
                        ),
                    ),
                    (
                        "armies",
                        models.ManyToManyField(blank=True, related_name="+", to="armies.army"),
                    ),
                ],
                options={
                    "ordering": ["position", "pk"],
                    "abstract": False,
                },
            ),
        ),
        Together(
            migrations.AddField(
                model_name="ruling",
                name="option",
                field=models.SlugField(
                    blank=True,
                    db_index=False,
                    help_text="With the topic mounting, it is cited for a unit that has this option.",
                    max_length=80,
                ),
            ),
            migrations.AlterField(
                model_name="selector",
                name="side",
                field=armies.models.fields.RowSlugField(db_index=False, max_length=80),
            ),
            migrations.AlterField(
                model_name="terms",
                name="side",
                field=armies.models.fields.RowSlugField(db_index=False, max_length=80),
            ),
            migrations.AlterField(
                model_name="unit",
                name="army",
                field=armies.models.fields.RowSlugField(db_index=False, max_length=80),
            ),
        ),
        migrations.AlterField(
            model_name="terms",
            name="setting",
            field=armies.models.fields.RowSlugField(
                blank=True,
                db_index=False,
                help_text="Empty to let the player choose.",
                max_length=80,
            ),
        ),
    ]
