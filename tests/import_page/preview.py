"""The import page, as a browser without scripts uses it."""

from tests.catalogue.admin_pages import FormFields

URL = "/import/"


class Page:
    def __init__(self, client, text, **fields):
        self.client, self.response = client, client.post(URL, {"text": text, **fields})

    def post(self, *buttons, **changes):
        """Posts the page's own fields. `line_men` is the field `line-men`, and None unticks."""
        changed = {name.replace("_", "-"): value for name, value in changes.items()}
        changed |= {name: changes[name] for name in changes.keys() & {"keep_prices"}}
        fields = self.fields | changed | {"do": buttons}
        self.response = self.client.post(URL, {n: v for n, v in fields.items() if v is not None})
        return self

    def press(self, verb, source, argument="", **changes):
        button = f"{verb} {self.line(source).id} {argument}".strip()
        assert f'value="{button}"' in self.response.text
        return self.post(button, **changes)

    def correct(self, source, **changes):
        return self.press("open", source).press("close", source, **changes)

    def edit(self, text):
        return self.post("edit").post(text=text)

    @property
    def fields(self):
        return FormFields(self.response.text).data

    @property
    def preview(self):
        return self.response.context["preview"]

    @property
    def force(self):
        return self.preview.verdict.resolved.force

    @property
    def lines(self):
        rows = [*(platoon.lines for platoon in self.preview.platoons), self.preview.skipped]
        return [line for row in rows for line in row]

    def line(self, source):
        return next(line for line in self.lines if line.report.source.startswith(source))
