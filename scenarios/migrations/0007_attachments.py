"""The builder finds a force's game through an Attachment, which earlier releases didn't store."""

from typing import Any

from django.db import migrations


def note_attachments(apps: Any, schema_editor: Any) -> None:
    def rows(app: str, model: str) -> Any:
        return apps.get_model(app, model).objects.using(schema_editor.connection.alias)

    for id, saved in rows("scenarios", "Game").values_list("pk", "document__saved"):
        for side, force_id in (saved or {}).items():
            link = rows("armies", "Link").filter(subject=id, role=f"game-{side}").first()
            force = rows("armies", "SavedForce").filter(pk=force_id).first()
            if link and force:
                rows("scenarios", "Attachment").create(force=force, link=link)


class Migration(migrations.Migration):
    dependencies = [("scenarios", "0006_participants")]

    operations = [migrations.RunPython(note_attachments, migrations.RunPython.noop)]
