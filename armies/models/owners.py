"""Who a force belongs to. There are no accounts: whoever holds a key is its owner."""

from django.db import models


class Owner(models.Model):
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Owner {self.pk}"


class Key(models.Model):
    """Only the digest is stored. An owner gains a second key when two devices are joined."""

    digest = models.CharField(max_length=64, primary_key=True)
    owner = models.ForeignKey(Owner, models.CASCADE, related_name="keys")

    def __str__(self) -> str:
        return f"A key of owner {self.owner_id}"
