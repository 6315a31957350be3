"""aids/: the supplement's dice tables, their odds, and a roll on one."""

from typing import Any

from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework.decorators import action
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from armies.common.bodies import optional_json
from armies.common.pagination import Pagination
from armies.common.schema import error_responses
from armies.common.serializers import validated
from armies.engine.document.fields import unknown
from armies.engine.translation import gettext as _

from ..aids import Aid, Attempt, all_aids
from ..aids.serializers import AidRollRequestSerializer, AnswersSerializer
from ..aids.translated import translated_aids
from . import aid_serializers as replies

SLUG = OpenApiParameter("slug", location="path", enum=list(all_aids()))
EXAMPLE = OpenApiExample(
    "A veteran crew's real 3, on rubble",
    {"answers": {"crew": "veteran"}, "dice": [3]},
    request_only=True,
)


def _answer_parameters() -> list[OpenApiParameter]:
    """A parameter for each question, naming the aids that ask it."""
    questions = {key: q for aid in all_aids().values() for key, q in aid.questions.items()}
    parameters = []
    for key, question in questions.items():
        aids = ", ".join(f"`{aid.slug}`" for aid in all_aids().values() if key in aid.questions)
        about = f"{question.name}. For {aids}."
        parameters.append(OpenApiParameter(key, enum=list(question.choices), description=about))
    return parameters


@extend_schema(tags=["Table aids"])
class AidViewSet(GenericViewSet[Any]):
    pagination_class = Pagination
    serializer_class = replies.AidSerializer
    lookup_field = "slug"

    @extend_schema(responses={200: replies.AidSerializer(many=True), **error_responses(404)})
    def list(self, request: Request) -> Response:
        """The dice tables, with their modifiers and outcomes."""
        aids: Any = [*translated_aids().values()]
        page = self.paginate_queryset(aids)
        return self.get_paginated_response(replies.AidSerializer(page, many=True).data)

    @extend_schema(
        parameters=[SLUG, *_answer_parameters()],
        responses={200: replies.AidWithOddsSerializer, **error_responses(400, 404)},
    )
    def retrieve(self, request: Request, slug: str) -> Response:
        """One table, with the odds for the answers given. A question left out takes its default."""
        aid, given = _aid(slug), request.query_params.dict()
        given.pop("format", None)
        attempt = Attempt(aid, validated(AnswersSerializer, given, aid=aid))
        return Response(replies.AidWithOddsSerializer(attempt).data)

    @extend_schema(
        parameters=[SLUG],
        request=AidRollRequestSerializer,
        examples=[EXAMPLE],
        responses={200: replies.AidRollSerializer, **error_responses(400, 404, 413)},
    )
    @action(methods=["post"], detail=True)
    def roll(self, request: Request, slug: str) -> Response:
        """Reads the dice given, and rolls the rest. The body may be left out. Saves nothing."""
        aid = _aid(slug)
        roll = validated(AidRollRequestSerializer, optional_json(request), aid=aid)
        return Response(replies.AidRollSerializer(roll.finish()).data)


def _aid(slug: str) -> Aid:
    if aid := translated_aids().get(slug.strip().lower()):
        return aid
    raise NotFound(str(unknown(_("aid"), slug.strip().lower(), all_aids())))
