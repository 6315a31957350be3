"""The engine's shapes as serializers, to nest in a reply and to name in the schema."""

from typing import Any

from drf_spectacular.extensions import OpenApiSerializerExtension
from drf_spectacular.plumbing import ComponentIdentity
from drf_spectacular.utils import OpenApiExample, extend_schema_serializer
from rest_framework import serializers

from ..engine.document import write_force
from ..engine.document.reading import FORCE
from ..engine.document.shapes import Object, Schema
from ..engine.fixes import verdict_json
from ..engine.force import Force
from ..engine.verdict import Verdict
from ..engine.verdict_shapes import VERDICT
from .examples import FORCE_EXAMPLE, VERDICT_EXAMPLE


class ShapeSerializer(serializers.Serializer[Any]):
    shape: Object


class ShapeSchema(OpenApiSerializerExtension):  # type: ignore[no-untyped-call]
    target_class = ShapeSerializer
    match_subclasses = True

    def get_name(self, auto_schema: Any, direction: Any) -> str:
        return str(self.target.shape.name)

    def get_identity(self, auto_schema: Any, direction: Any) -> Any:
        return ComponentIdentity(self.target.shape.name)  # type: ignore[no-untyped-call]

    def map_serializer(self, auto_schema: Any, direction: Any) -> Schema:
        def refer(shape: Object) -> Schema:
            inner = ShapeSerializer()
            inner.shape = shape
            return dict(auto_schema.resolve_serializer(inner, direction).ref)

        return dict(self.target.shape.definition(refer))


@extend_schema_serializer(examples=[OpenApiExample("A legal force", FORCE_EXAMPLE)])
class ForceSerializer(ShapeSerializer):
    """Writes a Force. A stored document passes as it is."""

    shape = FORCE

    def to_representation(self, instance: Force | dict[str, Any]) -> dict[str, Any]:
        return instance if isinstance(instance, dict) else write_force(instance)


@extend_schema_serializer(examples=[OpenApiExample("A legal force's verdict", VERDICT_EXAMPLE)])
class VerdictSerializer(ShapeSerializer):
    """Writes a Verdict, with its fixes. One that is JSON already passes as it is."""

    shape = VERDICT

    def to_representation(self, instance: Verdict | dict[str, Any]) -> dict[str, Any]:
        return instance if isinstance(instance, dict) else verdict_json(instance)


class JudgedForceSerializer(serializers.Serializer[Any]):
    force = ForceSerializer()
    verdict = VerdictSerializer()
