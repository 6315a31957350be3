"""Secret links to saved things."""

from django.db import models


class Link(models.Model):
    """Whoever holds its token has one role on one subject. The token itself is not stored."""

    digest = models.CharField(max_length=64, primary_key=True)
    subject = models.UUIDField(help_text="The id of what it opens, such as a saved force.")
    role = models.CharField(max_length=40)
    nonce = models.CharField(max_length=64, help_text="With SECRET_KEY, gives the token again.")
    signer = models.CharField(max_length=64, help_text="Tells which SECRET_KEY that was.")
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["subject", "role", "signer"], name="one_link")
        ]

    def __str__(self) -> str:
        return f"The {self.role} link to {self.subject}"
