"""A side's preferences are typed as YAML, just as a fixture has them."""

from typing import Any

import yaml
from django import forms
from django.core.exceptions import ValidationError

from armies.catalogue.links import stored_rows
from armies.catalogue.preferences import FIELDS, slugs_in, unknown_slugs
from armies.common.fixtures.errors import CatalogueError, FixturePath
from armies.common.fixtures.files import Fixture
from armies.models.preferences import KEYS, read_preferences

from .forms import CheckedForm

PLACE = FixturePath("YAML")


class PreferencesFormField(forms.Field):
    def __init__(self, encoder: Any = None, decoder: Any = None, **kwargs: Any) -> None:
        """A JSONField gives its form field the first two."""
        super().__init__(**kwargs)
        self.help_text += f" The keys are {', '.join(KEYS)}."

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        # Each list on one line, and each other key on its own.
        return yaml.dump(value, Dumper=_Dumper, sort_keys=False) if value else ""

    def to_python(self, value: Any) -> dict[str, Any]:
        if not (value or "").strip():
            return {}
        try:
            data = Fixture(PLACE.file, value.encode(), "").parse()
            read_preferences(data, PLACE)
        except CatalogueError as error:
            raise ValidationError(list(error.faults)) from None
        return data


class _Dumper(yaml.SafeDumper):
    def represent_sequence(self, tag: str, sequence: Any, flow_style: Any = None) -> Any:
        return super().represent_sequence(tag, sequence, flow_style=True)


class PreferencesForm(CheckedForm):
    def clean(self) -> None:
        """Preferences that are left as they were may name what has since been deleted."""
        super().clean()
        for name in FIELDS:
            if name in self.changed_data and name in self.cleaned_data:
                for fault in unknown_slugs(self.cleaned_data[name], PLACE, slugs_in(stored_rows)):
                    self.add_error(name, fault)
