"""GET play/pack/"""

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request

from armies.common.schema import error_responses
from armies.roster.layout import DEFAULT_PAPER, PAPERS, read_print_options
from armies.services import rates

from ..pack import pack_download
from ..state import GameState
from .play import AtTheTable


class PlayPack(AtTheTable):
    @extend_schema(
        tags=["Games"],
        parameters=[OpenApiParameter("paper", enum=list(PAPERS), default=DEFAULT_PAPER)],
        responses={
            (200, "application/pdf"): OpenApiTypes.BINARY,
            **error_responses(400, 401, 413, 429),
        },
    )
    def get(self, request: Request) -> HttpResponse:
        """The game pack: brief and map, order dice, rosters, rules and a score sheet."""
        layout = read_print_options(request.query_params.get("paper"), parts=())
        rates.spend(request, rates.PDFS)
        return pack_download(GameState(self.game), layout.paper)
