# TEMPORARY
from rest_framework import serializers as s

from ..common.serializers import texts
from .serializers import JudgedForceSerializer, VerdictSerializer

__all__ = ["JudgedForceSerializer", "VerdictSerializer", "described", "texts"]


def described(about: str) -> s.CharField:
    return s.CharField(help_text=about)
