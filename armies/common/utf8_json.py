"""JSON that is stored as UTF-8. SQLite keeps what it is given, and an escaped "é" is six bytes."""

import json
from typing import Any

from django.db import models


class Utf8Encoder(json.JSONEncoder):
    def __init__(self, **options: Any) -> None:
        options.update(ensure_ascii=False, separators=(",", ":"))
        super().__init__(**options)


class Utf8JSONField(models.JSONField):
    """The column is that of any JSONField, so migrations see no difference."""

    def __init__(self, *args: Any, **options: Any) -> None:
        options["encoder"] = Utf8Encoder
        super().__init__(*args, **options)

    def deconstruct(self) -> Any:
        name, _, args, options = super().deconstruct()
        del options["encoder"]
        return name, "django.db.models.JSONField", args, options
