"""The API shapes that every game shares."""

from collections.abc import Callable, Mapping
from functools import cache
from operator import attrgetter
from typing import Any

from django.urls import reverse
from drf_spectacular.extensions import OpenApiSerializerExtension
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers


class FastSerializer(serializers.Serializer[Any]):
    # Writes each field as the attribute that it is, or through its nested serializer. A game is
    # written at every tap, and DRF's copying and coercing of fields would take most of the time.
    # This is no docstring, since the schema would show it for each subclass.

    @classmethod
    @cache
    def _getters(cls) -> list[tuple[str, Callable[[Any], Any], Any]]:
        return [
            (name, _getter(f.source or name), isinstance(f, serializers.BaseSerializer) and f)
            for name, f in cls._declared_fields.items()
        ]

    def to_representation(self, instance: Any) -> dict[str, Any]:
        written = {}
        for name, get, nested in self._getters():
            value = get(instance)
            written[name] = (
                nested.to_representation(value) if nested and value is not None else value
            )
        return written


def _getter(source: str) -> Callable[[Any], Any]:
    return (lambda instance: instance) if source == "*" else attrgetter(source)


class BySeatSerializer(serializers.Serializer[Any]):
    """An object whose keys are a game's seats. A subclass names the serializer of each value."""

    value_serializer: type[serializers.Serializer[Any]]
    nullable = False

    def to_representation(self, instance: Mapping[str, Any]) -> dict[str, Any]:
        write = self.value_serializer(context=self.context).to_representation
        return {seat: value and write(value) for seat, value in instance.items()}


class BySeatSchema(OpenApiSerializerExtension):  # type: ignore[no-untyped-call]
    target_class = BySeatSerializer
    match_subclasses = True

    def map_serializer(self, auto_schema: Any, direction: Any) -> dict[str, Any]:
        value = auto_schema.resolve_serializer(self.target.value_serializer, direction).ref
        value = {"allOf": [value], "nullable": True} if self.target.nullable else value
        return {"type": "object", "description": self.target.__doc__, "additionalProperties": value}


class SeatLinkSerializer(serializers.Serializer[Any]):
    token = serializers.CharField(help_text="For `Authorization: Bearer`, on the players' routes.")
    url = serializers.URLField()


class SeatLinksSerializer(BySeatSerializer):
    """Keyed by the slugs of the game's two sides, and by `spectator`."""

    value_serializer = SeatLinkSerializer


class HostedSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    links = serializers.SerializerMethodField()

    @extend_schema_field(SeatLinksSerializer)
    def get_links(self, game: Any) -> Any:
        links, absolute = self.context["view"].links, self.context["request"].build_absolute_uri
        tokens = {seat: links.token(game, seat) for seat in links.seats(game)}
        by_seat = {
            seat: {"token": token, "url": absolute(reverse(links.page, args=[token]))}
            for seat, token in tokens.items()
        }
        return SeatLinksSerializer(by_seat).data


class LogLineSerializer(FastSerializer):
    """An entry of the game's log. Undo and redo are entries too."""

    number = serializers.IntegerField(source="entry.number")
    by = serializers.CharField(source="entry.by", help_text="The side whose link was used.")
    action = serializers.CharField(source="entry.action", help_text="Its type, `undo` or `redo`.")
    about = serializers.IntegerField(
        source="about.number", help_text="The entry that was undone or redone, or else its own."
    )
    text = serializers.CharField()
    undone = serializers.BooleanField()
