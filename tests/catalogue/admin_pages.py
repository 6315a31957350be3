"""Fills in the admin's forms as a browser would."""

from dataclasses import fields
from html.parser import HTMLParser
from unittest import mock

from django.template.response import SimpleTemplateResponse
from django.urls import reverse

from armies.models import Edition

# Admin pages are slow to render, so each is read once for an edition of the catalogue.
_forms = {}


def url(model, page, *args):
    return reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_{page}", args=args)


class FormFields(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.data, self.tag, self.name = {}, None, None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.tag = tag
        if tag in ("input", "select", "textarea"):
            self.name = None if "disabled" in attrs else attrs.get("name")
        if tag == "option" and "selected" in attrs:
            self.add(attrs["value"])
        elif tag == "input" and attrs.get("type") in ("checkbox", "radio"):
            if "checked" in attrs:
                self.add(attrs.get("value", "on"))
        elif tag == "input" and attrs.get("type") != "submit":
            self.add(attrs.get("value", ""))

    def handle_data(self, text):
        if self.tag == "textarea":
            self.add(text.removeprefix("\n").replace("\n", "\r\n"))

    def handle_endtag(self, tag):
        self.tag = None

    def add(self, value):
        if self.name and "__prefix__" not in self.name:
            self.data.setdefault(self.name, []).append(value)


def submit(client, address, changes=None, **new_parts):
    """Posts a page's form with these changes, and returns its errors."""
    if (key := (address, Edition.objects.get().stamp)) not in _forms:
        page = client.get(address)
        assert page.status_code == 200
        _forms[key] = FormFields(page.text).data
    data = {**_forms[key], **(changes or {})}
    for prefix, rows in new_parts.items():
        count = int(data[f"{prefix}-TOTAL_FORMS"][0])
        data[f"{prefix}-TOTAL_FORMS"] = count + len(rows)
        for number, row in enumerate(rows, count):
            data |= {f"{prefix}-{number}-{k}": v for k, v in {"position": 1000, **row}.items()}
    with mock.patch.object(SimpleTemplateResponse, "rendered_content", ""):
        response = client.post(address, data)
    if response.status_code == 302:
        return ""
    assert response.context_data["errors"]
    return str(response.context_data["errors"])


def edit(client, model, pk, changes=None, **new_parts):
    return submit(client, url(model, "change", pk), changes, **new_parts)


def add(client, model, values, **new_parts):
    return submit(client, url(model, "add"), values, **new_parts)


def act(client, model, action, *pks):
    data = {"action": action, "_selected_action": pks, "post": "yes"}
    return client.post(url(model, "changelist"), data, follow=True).text


def delete(client, model, pk):
    return client.post(url(model, "delete", pk), {"post": "yes"}, follow=True).text


def contents(rulebook):
    """All that a rulebook says, in its order."""
    names = [f.name for f in fields(rulebook) if f.init]
    apart = ("edition", "former_names", "dictionaries")
    parts = [getattr(rulebook, name) for name in names if name not in apart]
    parts += [dictionary.phrases for dictionary in rulebook.dictionaries.values()]
    return [list(part.items()) if isinstance(part, dict) else part for part in parts]
