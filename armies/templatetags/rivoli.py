"""Small pieces that many pages use."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from ..common.dates import long_date
from ..engine import words
from ..engine.document.errors import for_page

register = template.Library()
register.filter("signed", words.signed)
register.filter(for_page)
register.filter(long_date)


@register.filter
def lookup(mapping: Mapping[str, Any], key: str) -> Any:
    return mapping[key]


@register.simple_tag
@cache
def symbol(kind: str) -> SafeString:
    """The map symbol for a kind of unit."""
    return format_html(
        '<svg class="symbol" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("symbols.svg"),
        kind,
    )
