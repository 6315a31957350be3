from django import template
from django.urls import reverse

from ..catalogue import current
from ..roster.colours import side_styles_version

register = template.Library()


@register.simple_tag
def side_styles_url() -> str:
    """Costs no query. The version lets a browser keep the stylesheet until a colour changes."""
    url, rulebook = reverse("side-styles"), current._frozen  # TEMPORARY: last_rulebook()
    return f"{url}?v={side_styles_version(rulebook)}" if rulebook else url
