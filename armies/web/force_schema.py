# TEMPORARY
from typing import Any

from rest_framework import serializers as s

from .serializers import ForceSerializer

__all__ = ["OPTIONAL", "ForceSerializer", "whole"]
OPTIONAL: dict[str, Any] = {"required": False, "allow_null": True}


def whole(most: int, about: str | None = None, **options: Any) -> s.IntegerField:
    return s.IntegerField(min_value=0, max_value=most, help_text=about, **options)
