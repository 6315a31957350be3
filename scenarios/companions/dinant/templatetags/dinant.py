"""Attributes that give an input back as it was typed, and the words for the game's slugs."""

from django import template
from django.utils.html import format_html

from armies.engine import words
from armies.engine.translation import gettext as _

from ..core.labels import COLOUR_WORDS
from ..forms import ActionForm

Form = ActionForm | None

register = template.Library()
register.filter("signed", words.signed)
register.filter("percent", lambda percent: _("{percent}%", percent=percent))
register.filter("colour_word", lambda colour: COLOUR_WORDS[colour])
register.filter("get", lambda names, slug: names[slug])


@register.simple_tag
def name_attrs(form: Form, *path: object) -> str:
    name = _name(path)
    invalid = form and form.is_invalid(name)
    return format_html('name="{}" aria-invalid="true"' if invalid else 'name="{}"', name)


@register.simple_tag
def text_attrs(form: Form, *path: object) -> str:
    value = form.typed.get(_name(path), "") if form else ""
    return format_html('{} value="{}"', name_attrs(form, *path), value)


@register.simple_tag
def check_attrs(form: Form, *path: object, value: object = "on", default: bool = False) -> str:
    chosen = _typed(form, path)
    checked = str(value) in chosen if chosen else default
    return format_html('{} value="{}"{}', name_attrs(form, *path), value, " checked" * checked)


@register.simple_tag
def option_attrs(form: Form, *path: object, value: str) -> str:
    return format_html('value="{}"{}', value, " selected" * (value in _typed(form, path)))


def _typed(form: Form, path: tuple[object, ...]) -> list[str]:
    return form.typed.getlist(_name(path)) if form else []


def _name(path: tuple[object, ...]) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)[1:]
