"""Reads back what Rivoli wrote in a chart, whichever language it was written in."""

from functools import cache

from django.utils import translation

from armies.common.languages import translated_languages
from armies.engine.translation import Message
from armies.engine.words import folded

from .core import example
from .core.chart import Chart


def translations(text: object) -> list[str]:
    """A lazy text in each language but English."""
    return [translation.override(code)(str)(text) for code in translated_languages()]


def untranslated(typed: str, *known: Message) -> str:
    """Anything but a translation of one of `known` comes back as it is."""
    return _english(known).get(folded(typed.strip()), typed)


def as_stored(chart: Chart) -> Chart:
    """Undoes `Chart.translated`."""
    return chart.renamed(
        lambda parent: untranslated(parent, *example.PARENTS),
        lambda name: untranslated(name, *example.GROUPS),
    )


@cache
def _english(known: tuple[Message, ...]) -> dict[str, str]:
    return {folded(each): message.text for message in known for each in translations(message)}
