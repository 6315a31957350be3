"""stonne/play/: one campaign, for whoever holds one of its links."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from armies.common.bodies import posted_json
from armies.common.decorators import NO_STORE
from armies.common.schema import error_responses
from scenarios.multiplayer.api import PlayerAPIView

from .. import services
from ..models import SavedCampaign
from .campaigns import TAG
from .replies import StonneCampaignSerializer
from .requests import StonneEntrySerializer, StonnePurchaseSerializer, StonneStepSerializer

CHANGED = {200: StonneCampaignSerializer, **error_responses(400, 401, 403, 409, 413)}


class InTheCampaign(PlayerAPIView[SavedCampaign]):
    seating = services.SEATING

    def reply(self) -> Response:
        seen = StonneCampaignSerializer(self.game.campaign, context={"side": self.side})
        return Response(seen.data, headers=NO_STORE)


class Play(InTheCampaign):
    @extend_schema(tags=[TAG], responses={200: StonneCampaignSerializer, **error_responses(401)})
    def get(self, request: Request) -> Response:
        """The campaign, as this link may see it."""
        return self.reply()


class Purchase(InTheCampaign):
    @extend_schema(tags=[TAG], request=StonnePurchaseSerializer, responses=CHANGED)
    def put(self, request: Request) -> Response:
        """Saves this side's purchase, legal or not. Its force's `problems` say what is wrong."""
        services.replace_purchase(self.game, self.side, posted_json(request))
        return self.reply()


class UndoPurchase(InTheCampaign):
    @extend_schema(tags=[TAG], request=None, responses=CHANGED)
    def post(self, request: Request) -> Response:
        """Takes back the last change to this side's purchase."""
        services.undo_purchase(self.game, self.side)
        return self.reply()


class Entries(InTheCampaign):
    @extend_schema(tags=[TAG], request=StonneEntrySerializer, responses=CHANGED)
    def post(self, request: Request) -> Response:
        """Sets up, reports on a unit, rolls, enters the result, or moves to the next firefight."""
        services.enter(self.game, self.side, posted_json(request))
        return self.reply()


class Undo(InTheCampaign):
    @extend_schema(tags=[TAG], request=StonneStepSerializer, responses=CHANGED)
    def post(self, request: Request) -> Response:
        """Takes back the last entry."""
        services.undo(self.game, self.number_posted())
        return self.reply()


class Redo(InTheCampaign):
    @extend_schema(tags=[TAG], request=StonneStepSerializer, responses=CHANGED)
    def post(self, request: Request) -> Response:
        """Puts back the entry last undone."""
        services.redo(self.game, self.number_posted())
        return self.reply()
