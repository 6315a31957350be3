"""The builder's regions, and the attributes that static/js/builder.js acts on."""

import json
from functools import lru_cache
from urllib.parse import urlencode

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from ..builder.choices import CountChoice
from ..builder.regions import Region

register = template.Library()


@register.simple_tag
@lru_cache(maxsize=2048, typed=True)
def edit(do: str, **arguments: object) -> SafeString:
    """A click, change or submit here makes the edit `do`."""
    return format_html('data-edit="{}"', urlencode({"do": do, **arguments}))


@register.simple_tag
def opens(*name: object) -> SafeString:
    return format_html('data-open="{}"', ":".join(map(str, name)))


@register.simple_tag
def stepper(choice: CountChoice) -> SafeString:
    """With what each count would add to the total, for static/js/preview.js."""
    attributes = 'class="stepper" data-repeat data-count="{}" data-costs="{}"'
    return format_html(attributes, choice.count, json.dumps(choice.costs, separators=(",", ":")))


@register.simple_tag(takes_context=True)
def region(context: template.Context, region: Region, swap: bool = False) -> SafeString:
    """Its template gets `attrs`, to put on its outermost element."""
    assert context.template
    attrs = format_html('id="{}" hx-swap-oob="morph"' if swap else 'id="{}"', region.id)
    values = {**region.context, "id": region.id, "attrs": attrs, "parts": region.parts}
    page = context.template.engine.get_template(region.template)
    return page.render(template.Context(values, use_l10n=False))


@register.simple_tag(takes_context=True)
def part(context: template.Context, id: str) -> str:
    """The region inside this one that has that id, if there is one."""
    return region(context, context["parts"][id]) if id in context["parts"] else ""
