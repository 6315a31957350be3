"""stonne/play/: one campaign, for whoever holds one of its links."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from armies.common.bodies import posted_json
from armies.common.schema import error_responses
from scenarios.multiplayer.api import PlayerAPIView

from .. import services
from ..models import SavedCampaign
from ..serializers.actions import StonneEntrySerializer, StonneStepSerializer
from ..serializers.purchases import StonnePurchaseSerializer
from ..serializers.replies import StonneCampaignSerializer
from .campaigns import TAG

CHANGED = {200: StonneCampaignSerializer, **error_responses(400, 401, 403, 409, 413)}


class CampaignAPIView(PlayerAPIView[SavedCampaign]):
    links = services.LINKS

    def serialize(self) -> StonneCampaignSerializer:
        context = {"side": self.player.side}
        return StonneCampaignSerializer(self.player.game.campaign, context=context)


class CampaignStateView(CampaignAPIView):
    @extend_schema(tags=[TAG], responses={200: StonneCampaignSerializer, **error_responses(401)})
    def get(self, request: Request) -> Response:
        """The campaign, as this link may see it."""
        return self.reply()


class PurchaseView(CampaignAPIView):
    @extend_schema(tags=[TAG], request=StonnePurchaseSerializer, responses=CHANGED)
    def put(self, request: Request) -> Response:
        """Saves this side's purchase, legal or not. Its force's `problems` say what is wrong."""
        services.replace_purchase(self.player, posted_json(request))
        return self.reply()


class PurchaseUndoView(CampaignAPIView):
    @extend_schema(tags=[TAG], request=None, responses=CHANGED)
    def post(self, request: Request) -> Response:
        """Takes back the last change to this side's purchase."""
        services.undo_purchase(self.player)
        return self.reply()


class CampaignActionView(CampaignAPIView):
    @extend_schema(tags=[TAG], request=StonneEntrySerializer, responses=CHANGED)
    def post(self, request: Request) -> Response:
        """Sets up, reports on a unit, rolls, enters the result, or moves to the next firefight."""
        services.act(self.player, posted_json(request))
        return self.reply()


class CampaignUndoView(CampaignAPIView):
    @extend_schema(tags=[TAG], request=StonneStepSerializer, responses=CHANGED)
    def post(self, request: Request) -> Response:
        """Takes back the last entry."""
        services.undo(self.player, **self.optional_body(StonneStepSerializer))
        return self.reply()


class CampaignRedoView(CampaignAPIView):
    @extend_schema(tags=[TAG], request=StonneStepSerializer, responses=CHANGED)
    def post(self, request: Request) -> Response:
        """Puts back the entry last undone."""
        services.redo(self.player, **self.optional_body(StonneStepSerializer))
        return self.reply()
