"""The roster page's PDF and Export buttons."""

from typing import Any
from uuid import UUID

from django import template
from django.urls import reverse

from ..roster.formats import FORMATS
from ..roster.print_options import DEFAULT_PAPER, PAPERS, PARTS
from ..services import links

register = template.Library()


@register.inclusion_tag("roster/downloads.html")
def own_downloads(id: UUID) -> dict[str, Any]:
    return _downloads("download", "text", id, shared=bool(links.find(id, links.READ)))


@register.inclusion_tag("roster/downloads.html")
def shared_downloads(token: str) -> dict[str, Any]:
    return _downloads("download-shared", "text-shared", token, shared=True)


def _downloads(file_route: str, text_route: str, key: UUID | str, shared: bool) -> dict[str, Any]:
    return {
        "files": {name: reverse(file_route, args=[key, name]) for name in FORMATS},
        "text_page": reverse(text_route, args=[key]),
        "papers": PAPERS,
        "default_paper": DEFAULT_PAPER,
        "parts": PARTS,
        "shared": shared,
    }
