"""stonne/campaigns/: the campaigns that a key has set up."""

from uuid import UUID

from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from armies.common.bodies import posted_json
from armies.common.schema import error_responses
from armies.common.serializers import validated
from armies.services import rates
from armies.web.authentication import owner_of
from scenarios.multiplayer.api import HostViewSet, hosted_schema

from .. import services
from ..models import SavedCampaign
from ..serializers.chart_source import StonneChartSourceSerializer
from ..serializers.replies import StonneHostedSerializer

TAG = "Stonne 1940"


@extend_schema_view(**hosted_schema(TAG, StonneHostedSerializer))
class CampaignViewSet(HostViewSet[SavedCampaign]):
    links = services.LINKS
    serializer_class = StonneHostedSerializer

    @extend_schema(
        tags=[TAG],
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
        tags=[TAG],
        request=StonneChartSourceSerializer,
        responses={200: StonneHostedSerializer, **error_responses(400, 401, 404, 409, 413)},
    )
    @action(detail=True, methods=["put"])
    def chart(self, request: Request, id: UUID) -> Response:
        """Corrects the chart. Firefights that have begun, and groups that have set up, stay."""
        saved, data = self.get_object(), posted_json(request)
        given = validated(StonneChartSourceSerializer, data, earlier=saved.campaign.chart)
        services.correct_chart(saved, **given)
        return self.reply(saved)
