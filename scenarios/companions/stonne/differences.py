"""How a chart in the form differs from the one that is saved."""

from collections.abc import Iterator

from armies.engine.translation import gettext as _

from . import sheet
from .core.campaign import Campaign
from .core.chart import Chart
from .core.example import campaign_name
from .forms import SERIALIZERS, declared

# What tells one row of a part from another, and what a player calls it.
KEYS = {"firefights": (("date",), "date"), "groups": (("side", "id"), "name")}


def differences(saved: Campaign, name: str, chart: Chart) -> Iterator[str]:
    if (name := campaign_name(name)) and name != saved.name:
        yield _("The name is saved as ‘{saved}’, and is ‘{own}’ here.", saved=saved.name, own=name)
    for part, (keys, title) in KEYS.items():
        saved_rows, own_rows = (
            {tuple(row[key] for key in keys): row for row in sheet.as_typed(each)[part]}
            for each in (saved.chart, chart.translated)
        )
        for key, row in (own_rows | saved_rows).items():
            if key not in own_rows:
                yield _("{row} is in the saved chart, and not here.", row=row[title])
            elif key not in saved_rows:
                yield _("{row} is here, and not in the saved chart.", row=row[title])
            else:
                yield from _cells(part, row[title], row, own_rows[key])


def _cells(part: str, row: str, saved: dict[str, str], own: dict[str, str]) -> Iterator[str]:
    for key, field in declared(SERIALIZERS[part]).items():
        if saved[key] != own[key]:
            names = getattr(field, "options", sheet.CELLS.get(key, {}))
            was, now = (names.get(each[key], each[key]) or "–" for each in (saved, own))
            text = _("{row}, {field}: saved as {saved}, and {own} here.")
            yield text.format(row=row, field=field.label, saved=was, own=now)
