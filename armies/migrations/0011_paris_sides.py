"""Gives a database of release 1.0.0 the sides, armies and settings that were then in the code.

The next load fills in the rest, and puts each shipped row in its pack.
"""

from typing import Any

from django.db import migrations

PACKS = {"local": "This install"}
ARMIES = {"german": "German", "free-french": "Free French", "ffi": "FFI", "any": "Either side"}
SETTINGS = {
    "paris": "Inside Paris",
    "outskirts": "On the outskirts",
    "after-liberation": "After the liberation",
}
SIDES = [
    ("german", "German", "#4b5546", "#b0bda3", ["german"]),
    ("french", "French", "#24467f", "#9dbbf0", ["free-french", "ffi"]),
]


def add_rows(apps: Any, schema_editor: Any) -> None:
    def rows(model: str) -> Any:
        return apps.get_model("armies", model).objects

    # A new database gets them from the fixtures.
    if not rows("Edition").update(digest=""):
        return
    for model, names in (("Pack", PACKS), ("Army", ARMIES), ("Setting", SETTINGS)):
        for position, (slug, name) in enumerate(names.items(), 1):
            rows(model).create(slug=slug, name=name, position=position, shipped=True)
    for position, (slug, name, colour, dark_colour, armies) in enumerate(SIDES, 1):
        side = rows("Side").create(
            slug=slug,
            name=name,
            colour=colour,
            dark_colour=dark_colour,
            position=position,
            shipped=True,
        )
        for army in armies:
            side.armies.add(army)
    # Loading would pass over it if an admin has edited it.
    rows("Ruling").filter(slug="r26").update(option="bicycles")


class Migration(migrations.Migration):
    dependencies = [("armies", "0010_sides")]

    operations = [migrations.RunPython(add_rows, migrations.RunPython.noop)]
