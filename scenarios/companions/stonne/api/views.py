"""stonne/campaigns/ takes the host's key, and stonne/play/ a link's token."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from armies.common.bodies import posted_json
from armies.common.schema import error_responses
from armies.common.serializers import validated
from armies.services import rates
from armies.web.authentication import owner_of
from scenarios.multiplayer.api import ACTION_ERRORS, HostViewSet, PlayerViewSet

from .. import services
from ..models import SavedCampaign
from ..serializers.chart_source import StonneChartSourceSerializer, StonneCorrectionSerializer
from ..serializers.play import StonneEntrySerializer, StonnePurchaseSerializer, StonneStepSerializer
from ..serializers.replies import StonneCampaignSerializer, StonneHostedSerializer

TAG = "Stonne 1940"


@extend_schema(tags=[TAG], responses={200: StonneHostedSerializer, **error_responses(401, 404)})
class CampaignViewSet(HostViewSet[SavedCampaign]):
    links = services.LINKS
    serializer_class = StonneHostedSerializer

    @extend_schema(
        request=StonneChartSourceSerializer,
        responses={201: StonneHostedSerializer, **error_responses(400, 401, 413, 429)},
    )
    def create(self, request: Request) -> Response:
        """Starts a campaign, and gives its three links. It is played under stonne/play/."""
        owner = owner_of(request)
        given = validated(StonneChartSourceSerializer, posted_json(request))
        rates.spend(request, rates.CREATING)
        return self.reply(services.create(owner, **given), status.HTTP_201_CREATED)

    @extend_schema(
        request=StonneCorrectionSerializer,
        responses={200: StonneHostedSerializer, **error_responses(400, 401, 404, 409, 413)},
    )
    @action(detail=True, methods=["put"])
    def chart(self, request: Request, id: UUID) -> Response:
        """Corrects the chart. Firefights that have begun, and groups that have set up, stay."""
        saved, data = self.get_object(), posted_json(request)
        given = validated(StonneCorrectionSerializer, data, earlier=saved.campaign.chart)
        services.correct_chart(saved, **given)
        return self.reply(saved)


@extend_schema(tags=[TAG], responses={200: StonneCampaignSerializer, **ACTION_ERRORS})
class CampaignPlayViewSet(PlayerViewSet[SavedCampaign]):
    links = services.LINKS

    def serialize(self) -> StonneCampaignSerializer:
        context = {"side": self.player.side}
        return StonneCampaignSerializer(self.player.game.campaign, context=context)

    @extend_schema(responses={200: StonneCampaignSerializer, **error_responses(401)})
    def state(self, request: Request) -> Response:
        """The campaign, as this link may see it."""
        return self.reply()

    @action(["put"], detail=False, serializer_class=StonnePurchaseSerializer)
    def purchase(self, request: Request) -> Response:
        """Saves this side's purchase, legal or not. Its force's `problems` say what is wrong."""
        services.replace_purchase(self.player, posted_json(request))
        return self.reply()

    @extend_schema(request=None)
    @action(["post"], detail=False, url_path="purchase/undo")
    def undo_purchase(self, request: Request) -> Response:
        """Takes back the last change to this side's purchase."""
        services.undo_purchase(self.player)
        return self.reply()

    @action(["post"], detail=False, serializer_class=StonneEntrySerializer)
    def entries(self, request: Request) -> Response:
        """Sets up, reports on a unit, rolls, enters the result, or moves to the next firefight."""
        services.act(self.player, posted_json(request))
        return self.reply()

    @action(["post"], detail=False, serializer_class=StonneStepSerializer)
    def undo(self, request: Request) -> Response:
        """Takes back the last entry."""
        services.undo(self.player, **self.optional_body())
        return self.reply()

    @action(["post"], detail=False, serializer_class=StonneStepSerializer)
    def redo(self, request: Request) -> Response:
        """Puts back the entry last undone."""
        services.redo(self.player, **self.optional_body())
        return self.reply()
