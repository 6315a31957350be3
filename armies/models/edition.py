from django.db import models


class Edition(models.Model):
    """The one row that tells every process whether its frozen rulebook is still current."""

    stamp = models.CharField(max_length=32)
    digest = models.CharField(max_length=64, help_text="Of the fixtures last loaded.")
    as_shipped = models.BooleanField(
        default=False, help_text="It is just what the fixtures have, so needs no comparing."
    )
    additions = models.JSONField(
        default=list,
        help_text="What the next load adds to edited entries: [model, field, only these links].",
    )

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_edition")]

    def __str__(self) -> str:
        return self.stamp


class Deletion(models.Model):
    """A shipped row that an admin deleted, so that loading doesn't bring it back."""

    model = models.CharField(max_length=100)
    slug = models.SlugField(max_length=80)

    class Meta:
        verbose_name = "deleted entry"
        verbose_name_plural = "deleted entries"
        ordering = ["model", "slug"]
        constraints = [models.UniqueConstraint(fields=["model", "slug"], name="deleted_once")]

    def __str__(self) -> str:
        return self.slug


class Original(models.Model):
    """The figures that an entry shipped with, to tell which of them an admin has changed."""

    model = models.CharField(max_length=100)
    slug = models.SlugField(max_length=80, db_index=False)
    figures = models.JSONField(help_text="For each figure, the values that count as shipped.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["model", "slug"], name="original_once")]

    def __str__(self) -> str:
        return self.slug


class FormerName(models.Model):
    """The name of something that has left the catalogue, as saved forces have only its slug."""

    model = models.CharField(max_length=100)
    slug = models.CharField(max_length=161, help_text="For an option, UNIT/OPTION.")
    name = models.CharField(max_length=100)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["model", "slug"], name="former_name_once")]

    def __str__(self) -> str:
        return self.name
