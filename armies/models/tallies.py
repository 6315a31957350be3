from django.db import models


class Tally(models.Model):
    """How often one address has done one kind of thing in one window of time."""

    digest = models.CharField(max_length=64, primary_key=True, help_text="Of those three, keyed.")
    count = models.PositiveIntegerField(default=0)
    ends = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.count} until {self.ends}"
