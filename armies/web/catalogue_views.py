"""A read-only list of things with slugs: paged, filtered, searched, and tagged by edition."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from django.http import HttpResponseBase
from django.utils.cache import get_conditional_response
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from ..catalogue import current_rulebook
from ..common.pagination import Pagination
from ..common.schema import RouteSchema, error_responses
from ..engine.document import DocumentError
from ..engine.document.fields import Fields
from ..engine.rulebook import Rulebook
from ..engine.searching import Words
from ..engine.translation import Text

# A filter's values, each with the slugs that it lets through.
Filter = Callable[[Rulebook], Mapping[str, set[str]]]
COMMON_PARAMETERS = ("page", "page_size", "search", "format")


class CatalogueSchema(RouteSchema):
    @property
    def catalogue(self) -> "CatalogueViewSet":
        assert isinstance(self.view, CatalogueViewSet)
        return self.view

    def get_tags(self) -> list[str]:
        return ["Catalogue"]

    def get_override_parameters(self) -> list[Any]:
        headers = [
            *super().get_override_parameters(),
            OpenApiParameter("If-None-Match", location="header", description="The last ETag."),
            OpenApiParameter("ETag", location="header", response=[200], required=True),
        ]
        if self.catalogue.action != "list":
            return [*headers, OpenApiParameter("slug", location="path")]
        search = OpenApiParameter(
            "search", description="In names, whatever the language, case, accents or plural."
        )
        filters = [
            OpenApiParameter(n, description=f.__doc__ or "")
            for n, f in self.catalogue.filters.items()
        ]
        return [*headers, search, *filters]

    def get_response_serializers(self) -> Any:
        unchanged = OpenApiResponse(description="The catalogue is as it was.")
        return {200: self.catalogue.serializer_class, 304: unchanged, **error_responses(400, 404)}


class CatalogueViewSet(GenericViewSet[Any]):
    schema = CatalogueSchema()
    pagination_class = Pagination
    lookup_field = "slug"
    noun: ClassVar[Text]
    filters: ClassVar[Mapping[str, Filter]] = {}

    def things(self, rulebook: Rulebook) -> Mapping[str, Any]:
        raise NotImplementedError

    def list(self, request: Request) -> HttpResponseBase:
        rulebook = current_rulebook()
        page = self.paginate_queryset(self._matching(rulebook))
        return self._tagged(rulebook, self.get_paginated_response(self._data(rulebook, page, True)))

    def retrieve(self, request: Request, slug: str) -> HttpResponseBase:
        rulebook, fields = current_rulebook(), Fields()
        things = self.things(rulebook)
        slug = fields.slug(slug, "", self.noun, things) or ""
        if fields.faults:
            raise NotFound(fields.faults[0].message)
        return self._tagged(rulebook, Response(self._data(rulebook, things[slug], False)))

    def _data(self, rulebook: Rulebook, things: Any, many: bool) -> Any:
        return self.get_serializer(things, many=many, context={"rulebook": rulebook}).data

    def _tagged(self, rulebook: Rulebook, response: Response) -> HttpResponseBase:
        tag = f'"{rulebook.version}"'
        response["ETag"], response["Cache-Control"] = tag, "no-cache"
        if "If-None-Match" not in self.request.headers:
            return response
        return get_conditional_response(self.request, etag=tag, response=response) or response

    def _matching(self, rulebook: Rulebook) -> Any:
        """A mistyped filter is refused: ignoring it would look like a result."""
        asked, fields, things = self.request.query_params.dict(), Fields(), self.things(rulebook)
        fields.object(asked, "", (*self.filters, *COMMON_PARAMETERS))
        slugs = set(things)
        for name, values_of in self.filters.items():
            if asked.get(name):
                values = values_of(rulebook)
                slugs &= values.get(fields.slug(asked[name], name, name, values) or "", set())
        if fields.faults:
            raise DocumentError(*fields.faults)
        found = [thing for slug, thing in things.items() if slug in slugs]
        if not (search := asked.get("search", "").strip()):
            return found
        wanted = Words(search)
        return [thing for thing in found if _names(rulebook, thing).match(wanted)]


def _names(rulebook: Rulebook, thing: Any) -> Words:
    name = getattr(thing, "name", None) or thing.title
    return Words.of([thing.slug, name, *getattr(thing, "aliases", ())], rulebook.other_names(name))


def by(table: str, attribute: str, about: str) -> Filter:
    """A filter on one attribute of the things in one of the rulebook's tables."""

    def values(rulebook: Rulebook) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for slug, thing in getattr(rulebook, table).items():
            found.setdefault(getattr(thing, attribute), set()).add(slug)
        return found

    values.__doc__ = about
    return values
