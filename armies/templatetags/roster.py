from django import template
from django.urls import reverse

from ..catalogue import last_rulebook
from ..engine.labels import MOVEMENT_NAMES
from ..roster.styles import generated_css_version

register = template.Library()
register.filter("movement_name", lambda slug: MOVEMENT_NAMES.get(slug, ""))


@register.simple_tag
def generated_css_url() -> str:
    """Costs no query. The version lets a browser keep the stylesheet until it changes."""
    url, rulebook = reverse("generated-css"), last_rulebook()
    return f"{url}?v={generated_css_version(rulebook)}" if rulebook else url
