"""What a campaign's link opens."""

from functools import cached_property
from typing import Any

from django.http import Http404

from armies.common.serializers import validated
from scenarios.multiplayer.digests import digest
from scenarios.multiplayer.log import REDO, UNDO
from scenarios.multiplayer.views import LivePageView

from .. import services
from ..core.campaign import Campaign
from ..models import SavedCampaign
from ..page import CampaignPage
from ..serializers.play import StonneStepSerializer


class CampaignPageView(LivePageView[SavedCampaign]):
    revision_is_version = False
    links = services.LINKS
    template_name = "stonne/play.html"
    live_template_name = "stonne/live.html"

    @cached_property
    def campaign(self) -> Campaign:
        return self.player.game.campaign

    def get_context_data(self) -> dict[str, Any]:
        campaign = self.campaign
        if (number := self.kwargs.get("number", 0)) > len(campaign.firefights):
            raise Http404
        firefight = campaign.firefights[number - 1] if number else campaign.now
        typed = self.request.POST.dict() if self.faults else {}
        if self.stale and "HX-Request" in self.request.headers:
            # The script keeps the fields that were typed in. The rest show what is now saved.
            typed = {}
        page = CampaignPage(campaign, firefight, self.player.side, typed, self.faults)
        return {
            "page": page,
            "campaign": campaign,
            "firefight": firefight,
            "poll": "stonne-poll" if firefight is campaign.now else "",
        }

    def get_version(self) -> str:
        """Leaves out the other side's purchase, so that polling can't tell that it changed."""
        campaign = self.campaign
        own = campaign.purchase_version(self.player.side)
        return digest([campaign.chart_version, campaign.last_number, own])

    def act(self, posted: dict[str, str]) -> None:
        posted.pop("form", None)
        kind, date = posted.get("type", ""), posted.get("firefight", "")
        data = {key: value for key, value in posted.items() if key not in ("type", "firefight")}
        if kind in services.PURCHASE_EDITS:
            services.edit_purchase(self.player, kind, date, data)
        elif kind == "undo-purchase":
            services.undo_purchase(self.player, date, data.get("version", ""))
        elif kind in (UNDO, REDO):
            step = services.undo if kind == UNDO else services.redo
            step(self.player, **validated(StonneStepSerializer, data))
        else:
            services.act(self.player, posted)
