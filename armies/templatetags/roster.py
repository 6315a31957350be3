from django import template
from django.urls import reverse

from ..catalogue import last_rulebook
from ..engine import words
from ..engine.labels import MOVEMENT_NAMES
from ..roster import punctuation
from ..roster.styles import generated_css_version

register = template.Library()
register.filter("movement_name", lambda slug: MOVEMENT_NAMES.get(slug, ""))
register.filter(punctuation.total)
register.simple_tag(punctuation.thousands_gap)
register.filter(words.with_semicolons)
register.filter("with_colon", lambda name: punctuation.LABEL.format(name=name))
register.simple_tag(lambda: words.SEMICOLON, name="semicolon")


@register.simple_tag
def generated_css_url() -> str:
    """Costs no query. The version lets a browser keep the stylesheet until it changes."""
    url, rulebook = reverse("generated-css"), last_rulebook()
    return f"{url}?v={generated_css_version(rulebook)}" if rulebook else url
