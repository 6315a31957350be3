"""A link's full address, with its QR code and buttons to copy and send it."""

from typing import Any

import segno
from django import template
from django.utils.safestring import mark_safe

from ..common.addresses import only_works_here, url_to_share
from ..engine.grammar import in_sentence

register = template.Library()
register.filter(in_sentence)


@register.inclusion_tag("sharing/link.html", takes_context=True)
def link_card(
    context: template.RequestContext, path: str, label: str, title: str = "", noun: str = ""
) -> dict[str, Any]:
    """`title` is for the device's share sheet, and `noun` is `label` as it reads in a sentence."""
    url = url_to_share(context.request, path)
    # Black on its own white margin in dark mode too: not every camera reads an inverted code.
    code = segno.make_qr(url, error="m").svg_inline(dark="#000", light="#fff", omitsize=True)
    return {
        "url": url,
        "label": label,
        "noun": noun or label,
        "title": title or label,
        "code": mark_safe(code),
        "local": only_works_here(context.request),
    }
