"""stonne/campaigns/: the campaigns that a key has set up."""

from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from armies.common.bodies import posted_json
from armies.common.schema import error_responses
from armies.engine.document import DocumentError, Fault, limits
from armies.engine.document.fields import Fields
from armies.services import rates
from armies.web.authentication import owner_of
from scenarios.multiplayer.api import HostViewSet, hosted_schema

from .. import services, sheet
from ..core.chart import Chart
from ..core.chart_reading import read_chart
from ..core.reading import NAME
from ..models import SavedCampaign
from .replies import StonneCampaignSerializer, StonneHostedSerializer
from .requests import StonneChartSourceSerializer

TAG = "Stonne 1940"


@extend_schema_view(**hosted_schema(TAG, StonneHostedSerializer))
class Campaigns(HostViewSet[SavedCampaign]):
    seating = services.SEATING
    serializer_class = StonneHostedSerializer

    def describe(self, game: SavedCampaign) -> dict[str, Any]:
        return {"campaign": StonneCampaignSerializer(game.campaign, context={"side": ""}).data}

    @extend_schema(
        tags=[TAG],
        request=StonneChartSourceSerializer,
        responses={201: StonneHostedSerializer, **error_responses(400, 401, 413, 429)},
    )
    def create(self, request: Request) -> Response:
        """Starts a campaign, and gives its three links. It is played under stonne/play/."""
        owner = owner_of(request)
        name, chart = _posted_chart(request, None)
        rates.spend(request, rates.CREATING)
        return self.reply(services.create(owner, name, chart), status.HTTP_201_CREATED)

    @extend_schema(
        tags=[TAG],
        request=StonneChartSourceSerializer,
        responses={200: StonneHostedSerializer, **error_responses(400, 401, 404, 409, 413)},
    )
    @action(detail=True, methods=["put"])
    def chart(self, request: Request, id: UUID) -> Response:
        """Corrects the chart. Firefights that have begun, and groups that have set up, stay."""
        saved = self._own(id)
        name, chart = _posted_chart(request, saved.campaign.chart)
        services.correct_chart(saved, chart, name)
        return self.reply(saved)


def _posted_chart(request: Request, earlier: Chart | None) -> tuple[str, Chart]:
    read = Fields()
    given = read.object(posted_json(request), "", StonneChartSourceSerializer().fields)
    name = read.text(given.get("name"), "name", NAME)
    csv = read.text(given.get("csv"), "csv", limits.BYTES)
    example, chart = read.flag(given.get("example"), "example"), given.get("chart")
    read.finish()
    if [chart is not None, bool(csv), example].count(True) != 1:
        raise DocumentError(Fault("", "Send exactly one of `chart`, `csv` and `example`."))
    if example:
        return name, sheet.example()
    try:
        if csv:
            return name, sheet.read_sheet(csv.encode()).chart(earlier)
        return name, read_chart(chart, earlier)
    except DocumentError as error:
        key = "csv" if csv else "chart"
        faults = (Fault(f"{key}.{f.path}".rstrip("."), f.message) for f in error.faults)
        raise DocumentError(*faults) from None
