"""The collection as a CSV file: out, and in by way of a preview."""

import zlib
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_safe

from ...catalogue import current_rulebook
from ...common.decorators import no_store
from ...common.tables import table_text
from ...engine.collection import Collection
from ...engine.collection.wording import full_name, stand_in_sentence
from ...engine.document import DocumentError, limits
from ...engine.document.errors import for_page
from ...engine.rulebook import Rulebook
from ...engine.translation import gettext as _, ngettext
from ...importers.collection_csv import (
    HEADERS,
    ImportedCollection,
    collection_csv,
    read_collection_csv,
)
from ...services import collections, rates
from ...web.visitors import Visitor
from .clicks import owner_to_save

# Translators: it must be a file that the collection's import reads.
EXAMPLE = gettext_lazy(
    "Army,Item,Count,Fielded with\nGerman,Rifle,30\nGerman,Truck,2\nGerman,Panzer 35R,1\n"
    "German,Panzer 35H,0,Panzer 35R"
)
MAX_SKIPPED_SHOWN = 100
TOO_LARGE = gettext_lazy("That is larger than the limit of 1 MB.")


class CsvForm(forms.Form):
    """A file's text comes back in `text`, where its bad lines can be put right."""

    file = forms.FileField(
        label=gettext_lazy("Upload a CSV or .xlsx file"), required=False, allow_empty_file=True
    )
    text = forms.CharField(
        label=gettext_lazy("Or paste or edit its rows"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 8, "spellcheck": "false", "autocapitalize": "none"}),
    )

    def __init__(self, rulebook: Rulebook, had: Collection, data: Any, files: Any) -> None:
        super().__init__(data, files or None, label_suffix="")
        self.rulebook, self.had = rulebook, had

    def clean(self) -> None:
        if self.errors:
            return
        file = self.cleaned_data["file"]
        raw = file.read(limits.BYTES + 1) if file else self.cleaned_data["text"].encode()
        if not (file or raw.strip()):
            raise forms.ValidationError(_("Choose a file, or paste its rows."))
        if len(raw) > limits.BYTES:
            raise forms.ValidationError(TOO_LARGE)
        try:
            self.data["text"] = text = table_text(raw, HEADERS)  # type: ignore[index]
            self.imported = read_collection_csv(self.rulebook, text.encode(), self.had)
        except DocumentError as error:
            raise forms.ValidationError(for_page(error)) from None


@require_safe
@no_store
def download(request: HttpRequest) -> HttpResponse:
    text = collection_csv(current_rulebook(), collections.collection_of(Visitor(request).owner))
    headers = {"Content-Disposition": 'attachment; filename="collection.csv"'}
    return HttpResponse(text, content_type="text/csv; charset=utf-8", headers=headers)


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def upload(request: HttpRequest) -> HttpResponse:
    """The first POST only shows what would change. One with `do` saves, if that still holds."""
    visitor, rulebook, posted = Visitor(request), current_rulebook(), request.method == "POST"
    rates.spend(request, rates.IMPORTING, when=posted)
    saved = collections.saved_for(visitor.owner)
    data = request.POST.dict() if posted else None
    form = CsvForm(rulebook, saved.collection, data, request.FILES)
    if not form.is_valid():
        status = 400 if posted else 200
        return render(
            request, "collection/import.html", {"form": form, "example": EXAMPLE}, status=status
        )
    imported, do = form.imported, request.POST.get("do")
    if do in ("add", "replace"):
        with collections.locked(owner_to_save(visitor)) as saved:
            had = saved.collection
            wanted = imported.over(had if do == "add" else Collection())
            # A second tap finds its work done.
            is_done = not _changes(rulebook, had, wanted)
            if is_done or request.POST.get("seen") == _seen(form, saved.revision):
                collections.save(saved, wanted)
                messages.success(request, _report(imported))
                return visitor.set_cookie(redirect("collection"))
    had = saved.collection
    merged = imported.over(had)
    context = {
        "form": form,
        "previewing": True,
        "changed_since": bool(do),
        "seen": _seen(form, saved.revision),
        "skipped": imported.skipped[:MAX_SKIPPED_SHOWN],
        "skipped_count": len(imported.skipped),
        "ignored": sorted(imported.ignored),
        "changes": _changes(rulebook, had, merged),
        "unlisted": _changes(rulebook, merged, imported.over(Collection())),
        "has_rows": bool(imported.counts or imported.counts_as),
    }
    return visitor.set_cookie(render(request, "collection/import.html", context))


def _seen(form: CsvForm, revision: int) -> str:
    """Tells that neither the collection nor the rows have changed since the preview."""
    rows = sorted(form.imported.counts.items()), sorted(form.imported.counts_as.items())
    return f"{revision}-{zlib.crc32(repr(rows).encode())}"


def _changes(rulebook: Rulebook, old: Collection, new: Collection) -> dict[str, list[Any]]:
    """Empty if there are none. Each count is a name, the old number and the new."""
    counts = [
        (full_name(rulebook, item), old.counts.get(item, 0), new.counts.get(item, 0))
        for item in {**old.counts, **new.counts}
        if old.counts.get(item) != new.counts.get(item)
    ]

    def only_in(one: Collection, other: Collection) -> list[str]:
        pairs = sorted(one.counts_as.items() - other.counts_as.items())
        return [stand_in_sentence(rulebook, unit, model) for unit, model in pairs]

    changes: dict[str, list[Any]] = {
        "counts": counts,
        "gained": only_in(new, old),
        "lost": only_in(old, new),
    }
    return changes if any(changes.values()) else {}


def _report(imported: ImportedCollection) -> str:
    if not imported.skipped:
        return _("The file is imported.")
    return ngettext(
        "The file is imported, without the {count:,} line that could not be read.",
        "The file is imported, without the {count:,} lines that could not be read.",
        len(imported.skipped),
    )
