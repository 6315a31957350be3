from typing import Any

from django import template
from django.http import QueryDict
from django.utils.translation import get_language

from ..common.languages import LANGUAGES, SWITCH

register = template.Library()


@register.inclusion_tag("parts/language_switch.html", takes_context=True)
def language_switch(context: template.Context) -> dict[str, Any]:
    """A link to this page in each other language. An error page has no request."""
    query = request.GET.copy() if (request := context.get("request")) else QueryDict(mutable=True)
    links = []
    for code, name in LANGUAGES.items():
        if code != get_language():
            query[SWITCH] = code
            links.append((code, name, query.urlencode()))
    return {"links": links}
