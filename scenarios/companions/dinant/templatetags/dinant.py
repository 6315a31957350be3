"""Attributes that give an input back as it was typed."""

from django import template
from django.utils.html import format_html

from armies.engine import words

from ..entry import Entry

register = template.Library()
register.filter("signed", words.signed)


@register.simple_tag
def named(entry: Entry | None, *path: object) -> str:
    name = _name(path)
    invalid = entry and any(fault.path == name for fault in entry.faults)
    return format_html('name="{}" aria-invalid="true"' if invalid else 'name="{}"', name)


@register.simple_tag
def typed(entry: Entry | None, *path: object) -> str:
    value = entry.typed.get(_name(path), "") if entry else ""
    return format_html('{} value="{}"', named(entry, *path), value)


@register.simple_tag
def ticked(entry: Entry | None, *path: object, value: object = "on", usual: bool = False) -> str:
    """`usual` is the choice when none has been made."""
    checked = _chosen(entry, path, value, usual)
    return format_html('{} value="{}"{}', named(entry, *path), value, " checked" * checked)


@register.simple_tag
def selected(entry: Entry | None, *path: object, value: object) -> str:
    return format_html('value="{}"{}', value, " selected" * _chosen(entry, path, value, False))


def _chosen(entry: Entry | None, path: tuple[object, ...], value: object, usual: bool) -> bool:
    chosen = entry.typed.getlist(_name(path)) if entry else []
    return str(value) in chosen if chosen else usual


def _name(path: tuple[object, ...]) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)[1:]
