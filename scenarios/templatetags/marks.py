"""The attributes of a game's buttons, which static/js/marks.js acts on."""

from typing import Any
from urllib.parse import urlencode

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from ..games.core.cards import Tracker
from ..games.core.units import GameUnit
from ..games.page import as_text

register = template.Library()
register.filter(as_text)


@register.simple_tag(takes_context=True)
def mark(context: template.Context, do: str, key: str, to: Any = None, **fields: Any) -> SafeString:
    """A tap posts `do` and `fields`, and sets `key` to a value, or moves it by their `step`."""
    attributes = {"data-key": key}
    if "step" not in fields:
        pressed = context["page"].shown(key) == as_text(to)
        attributes |= {"data-value": as_text(to), "aria-pressed": as_text(pressed)}
    if context["player"].side:
        attributes["data-edit"] = urlencode({"do": do, **fields})
    else:
        attributes["disabled"] = ""
    return format_html('type="button" {}', format_html_join(" ", '{}="{}"', attributes.items()))


@register.simple_tag(takes_context=True)
def track(
    context: template.Context, unit: GameUnit, tracker: Tracker, to: Any = None, step: int = 0
) -> SafeString:
    """A button on a unit's card."""
    fields: dict[str, Any] = {"step": step} if step else {"value": as_text(to)}
    if tracker.weapon:
        fields["weapon"] = tracker.weapon
    return mark(context, tracker.action, tracker.key, to, side=unit.side, unit=unit.id, **fields)
