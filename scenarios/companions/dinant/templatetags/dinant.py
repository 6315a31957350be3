"""Attributes that give an input back as it was typed, and the words for the game's slugs."""

from django import template
from django.utils.html import format_html

from armies.engine import words

from ..core.labels import COLOUR_WORDS
from ..forms import ActionForm

register = template.Library()
register.filter("signed", words.signed)
register.filter("colour_word", lambda colour: COLOUR_WORDS[colour])
register.filter("get", lambda names, slug: names[slug])


@register.simple_tag
def name_attrs(form: ActionForm | None, *path: object) -> str:
    name = _name(path)
    invalid = form and form.is_invalid(name)
    return format_html('name="{}" aria-invalid="true"' if invalid else 'name="{}"', name)


@register.simple_tag
def text_attrs(form: ActionForm | None, *path: object) -> str:
    value = form.typed.get(_name(path), "") if form else ""
    return format_html('{} value="{}"', name_attrs(form, *path), value)


@register.simple_tag
def check_attrs(
    form: ActionForm | None, *path: object, value: object = "on", default: bool = False
) -> str:
    checked = _is_chosen(form, path, value, default)
    return format_html('{} value="{}"{}', name_attrs(form, *path), value, " checked" * checked)


@register.simple_tag
def option_attrs(form: ActionForm | None, *path: object, value: object) -> str:
    return format_html('value="{}"{}', value, " selected" * _is_chosen(form, path, value, False))


def _is_chosen(
    form: ActionForm | None, path: tuple[object, ...], value: object, default: bool
) -> bool:
    chosen = form.typed.getlist(_name(path)) if form else []
    return str(value) in chosen if chosen else default


def _name(path: tuple[object, ...]) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)[1:]
