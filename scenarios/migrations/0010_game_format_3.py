"""Moves each started game's catalogue out of its document."""

from typing import Any

from django.db import migrations


def upgrade_games(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    games = apps.get_model("scenarios", "Game").objects.using(database)
    catalogues = apps.get_model("scenarios", "FrozenCatalogue").objects.using(database)
    for id in list(games.filter(document__format=2).values_list("pk", flat=True)):
        document = games.get(pk=id).document
        if excerpt := document.get("start", {}).pop("catalogue", None):
            catalogues.create(game_id=id, excerpt=excerpt)
        games.filter(pk=id).update(document=document | {"format": 3})


class Migration(migrations.Migration):
    dependencies = [("scenarios", "0009_frozen_catalogue")]

    operations = [migrations.RunPython(upgrade_games)]
