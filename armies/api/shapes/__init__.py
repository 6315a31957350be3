"""Serializers that only describe, for the OpenAPI schema. The engine does the reading."""
