"""The attributes that static/js/builder.js acts on."""

from urllib.parse import urlencode

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from ..builder.page import Region

register = template.Library()


@register.simple_tag
def edit(do: str, **arguments: object) -> SafeString:
    """A click, change or submit here makes the edit `do`."""
    return format_html('data-edit="{}"', urlencode({"do": do, **arguments}))


@register.simple_tag
def opens(*name: object) -> SafeString:
    return format_html('data-open="{}"', ":".join(map(str, name)))


@register.simple_tag(takes_context=True)
def region(context: template.Context, it: Region, swap: bool = False) -> SafeString:
    """A region sees only its view model, so equal models are sure to mean equal HTML."""
    assert context.template
    attributes = format_html('id="{}" hx-swap-oob="morph"' if swap else 'id="{}"', it.id)
    page = context.template.engine.get_template(it.template)
    return page.render(template.Context({"it": it, "region": attributes}, use_l10n=False))
