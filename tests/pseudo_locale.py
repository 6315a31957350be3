"""A made-up language with no ASCII letter, so that any plain word on a page was not translated."""

import re
from contextlib import contextmanager
from html.parser import HTMLParser
from string import ascii_letters
from unittest import mock

from django.apps import apps
from django.db import models
from django.test import override_settings
from django.utils import translation
from django.utils.translation import trans_real

from armies.catalogue.changes import new_edition
from armies.models import Row, Translation

LANGUAGE = "xx"
ACCENTED = str.maketrans(ascii_letters, "áḃçďéḟğĥíĵķĺḿñóṕǫŕšţúṽŵẋýžÁḂÇĎÉḞĞĤÍĴĶĹḾÑÓṔǪŔŠŢÚṼŴẊÝŽ")
# Placeholders, markup and entities.
KEPT = re.compile(r"(\{[^{}]*\}|%\(\w+\)[sdr]|%[sd%]|<[^<>]+>|&\w+;)")
WORD = re.compile(r"[A-Za-z]{2,}")
# The catalogue's text is data, so it is changed in the rows. The code parses these fields.
NOT_PROSE = {
    "shots",
    "pen",
    "range",
    "group",
    "requires",
    "scenario",
    "colour",
    "dark_colour",
    "catalogues",
}
ATTRIBUTES = {"alt", "aria-label", "title", "placeholder", "label", "hx-confirm"}


def accented(text):
    parts = KEPT.split(text)
    return "".join(part if n % 2 else part.translate(ACCENTED) for n, part in enumerate(parts))


class PseudoTranslation(trans_real.DjangoTranslation):
    def gettext(self, message):
        return accented(message.rpartition("\x04")[2])

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


@contextmanager
def pseudo_language():
    with (
        mock.patch.dict(trans_real._translations, {LANGUAGE: PseudoTranslation(LANGUAGE)}),
        override_settings(LANGUAGE_CODE=LANGUAGE),
        translation.override(LANGUAGE),
    ):
        yield


def accent_the_catalogue():
    """Call it in a test that has the database, so that it is rolled back."""
    for model in apps.get_models():
        if issubclass(model, Row) and model is not Translation:
            names = [field.name for field in model._meta.fields if _is_prose(field)]
            rows = list(model.objects.all()) if names else []
            for row in rows:
                for name in names:
                    setattr(row, name, getattr(row, name).translate(ACCENTED))
            if rows:
                model.objects.bulk_update(rows, names)
    new_edition()


def _is_prose(field):
    is_text = isinstance(field, models.CharField | models.TextField)
    is_key = isinstance(field, models.SlugField) or field.choices or field.name in NOT_PROSE
    return is_text and not is_key


class _VisibleText(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found, self.skipping = [], None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if self.skipping:
            return
        self.found += [value or "" for name, value in attrs.items() if name in ATTRIBUTES]
        if tag in ("script", "style", "code") or attrs.get("translate") == "no":
            self.skipping = tag

    def handle_endtag(self, tag):
        if tag == self.skipping:
            self.skipping = None

    def handle_data(self, data):
        if not self.skipping:
            self.found.append(data)


def plain_words(text, allowed=()):
    text = re.sub(r"https?://\S+", "", text)
    return set(WORD.findall(text)) - {"Rivoli", *allowed}


def untranslated(html, allowed=()):
    """The plain words that a player would read or hear on a page."""
    parser = _VisibleText()
    parser.feed(html if isinstance(html, str) else html.decode())
    return plain_words(" ".join(parser.found), allowed)
