"""Forms that hold an admin's change to the same checks as a fixture."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from armies.models.base import Links, Row


class ShortTextarea(forms.Textarea):
    def __init__(self, attrs: dict[str, Any] | None = None) -> None:
        super().__init__({"rows": 3, "class": "vLargeTextField", **(attrs or {})})

    def value_from_datadict(self, data: Any, files: Any, name: str) -> str | None:
        """Browsers send CRLF, which would make every untouched text count as edited."""
        text = super().value_from_datadict(data, files, name)
        return text.replace("\r\n", "\n") if text else None


class CheckedForm(forms.ModelForm[Any]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # What a part is known by is fixed once saved, as a top-level row's slug is.
        if not self.instance._state.adding:
            for constraint in self.instance._meta.total_unique_constraints:
                for name in self.fields.keys() & constraint.fields:
                    self.fields[name].disabled = True

    @property
    def chosen(self) -> dict[str, Any]:
        names = [field.name for field in self.instance._meta.many_to_many]
        return {name: self.cleaned_data[name] for name in names if name in self.cleaned_data}

    @property
    def links(self) -> Links:
        return {name: [row.pk for row in rows] for name, rows in self.chosen.items()}

    def full_clean(self) -> None:
        super().full_clean()
        if self.is_bound and not self.errors and self.chosen:
            try:
                self.instance.check_links(self.links)
            except ValidationError as error:
                self.add_error(None, error)

    def save(self, commit: bool = True) -> Any:
        row = super().save(commit=False)
        self.save_m2m = self._save_links  # type: ignore[method-assign]
        if commit:
            row.save()
            self._save_links()
        return row

    def _save_links(self) -> None:
        """One at a time, since `set` would add new links in no particular order."""
        for name, rows in self.chosen.items():
            if name in self.changed_data:
                linked = getattr(self.instance, name)
                for row in rows:
                    linked.add(row)
                linked.set(rows)


class CheckedFormSet(forms.BaseInlineFormSet[Any, Any, Any]):
    model: type[Row]

    @property
    def kept(self) -> list[CheckedForm]:
        """The forms whose rows will exist after saving."""
        return [f for f in self.forms if f.cleaned_data and not f.cleaned_data.get("DELETE")]

    def clean(self) -> None:
        super().clean()
        if not any(self.errors):
            self.check_rows()

    def check_rows(self) -> None:
        self.model.check_together([(form.instance, form.links) for form in self.kept])
