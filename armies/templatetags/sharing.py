"""Showing a link so that it can be handed on."""

import re
from typing import Any

import segno
from django import template
from django.http.request import split_domain_port
from django.utils.safestring import mark_safe

register = template.Library()

THIS_COMPUTER = re.compile(r"localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]")


@register.inclusion_tag("sharing/link.html", takes_context=True)
def link_card(
    context: template.RequestContext, path: str, label: str, title: str = ""
) -> dict[str, Any]:
    """The full address of `path` with its QR code. `title` is for the device's share sheet."""
    url = context.request.build_absolute_uri(path)
    host, _ = split_domain_port(context.request.get_host())
    # Black on its own white margin in dark mode too: not every camera reads an inverted code.
    code = segno.make_qr(url, error="m").svg_inline(dark="#000", light="#fff", omitsize=True)
    return {
        "url": url,
        "label": label,
        "title": title or label,
        "code": mark_safe(code),
        "local": bool(THIS_COMPUTER.fullmatch(host)),
    }
