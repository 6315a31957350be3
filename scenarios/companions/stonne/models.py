from django.urls import reverse

from scenarios.models import SavedGame

from .core import example
from .core.campaign import Campaign


class SavedCampaign(SavedGame):
    """Its document holds the chart, each side's purchases, and the action log."""

    def __str__(self) -> str:
        return example.campaign_name(self.document["name"])

    def get_absolute_url(self) -> str:
        return reverse("stonne-host", args=[self.pk])

    @property
    def campaign(self) -> Campaign:
        return Campaign(self.document)
