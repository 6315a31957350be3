"""The form that takes a list, and carries it from one preview to the next."""

import base64
import re
import zlib
from typing import Any, cast

from django import forms
from django.utils.translation import gettext_lazy

from ..common.typed_numbers import PointsField
from ..engine.document import DocumentError, TooLargeError
from ..engine.document.errors import for_page
from ..engine.force import Force
from ..engine.rulebook import Rulebook
from ..engine.translation import gettext as _
from ..importers import Choices, Imported, import_force
from ..importers.battlescribe import limits as file_limits
from ..importers.names.headings import FREE_PLAY

TERMS = ("scenario", "side", "points")
BOTH_SENT = gettext_lazy(
    "You sent both a file and a pasted list. Preview the pasted list, or clear it and choose the "
    "file again."
)


class ImportForm(forms.Form):
    """Nothing is stored before Save, so the page holds the list itself, packed, in `carried`."""

    file = forms.FileField(label=gettext_lazy("Upload a file"), required=False)
    text = forms.CharField(label=gettext_lazy("Or paste a list"), required=False, strip=False)
    carried = forms.CharField(required=False)
    file_name = forms.CharField(required=False)
    scenario = forms.ChoiceField(label=gettext_lazy("Scenario"), required=False)
    side = forms.ChoiceField(label=gettext_lazy("Side"), required=False)
    points = PointsField(label=gettext_lazy("Agreed points"), required=False)
    keep_prices = forms.BooleanField(
        label=gettext_lazy("Keep the list’s prices, as house rules"), required=False
    )

    def __init__(self, rulebook: Rulebook, data: Any = None, files: Any = None) -> None:
        super().__init__(data, files, label_suffix="")
        self.rulebook = rulebook
        self.raw, self.source = b"", ""
        self.imported: Imported | None = None
        self.too_large = False
        automatic = {"": _("Automatic")}
        menus = {
            "scenario": automatic | {FREE_PLAY: _("Free play"), **rulebook.scenarios},
            "side": automatic | {side.slug: side.name for side in rulebook.sides.values()},
        }
        for name, choices in menus.items():
            cast(forms.ChoiceField, self.fields[name]).choices = list(choices.items())
        self.fields["points"].widget.attrs["placeholder"] = automatic[""]
        limit = {"data-max-bytes": file_limits.BYTES, "data-too-large": file_limits.TOO_LARGE}
        self.fields["file"].widget.attrs |= limit
        self.terms = [self[name] for name in TERMS]

    def clean(self) -> None:
        chosen = self.cleaned_data
        if chosen.get("file") and chosen.get("text", "").strip():
            raise forms.ValidationError(BOTH_SENT)
        self._read_list(chosen)
        # Mistyped points still get a preview, which holds the player's other choices.
        if self.errors.keys() - {"points"}:
            return
        if not self.raw:
            raise forms.ValidationError(_("Choose a file, or paste a list."))
        terms = {name: chosen.get(name) for name in TERMS}
        choices = Choices(self._choices("unit"), self._choices("selector"))
        try:
            self.imported = import_force(self.rulebook, self.raw, choices=choices, **terms)
        except DocumentError as error:
            self.too_large = isinstance(error, TooLargeError)
            for fault in error.faults:
                # A document's own faults have these paths too, and a choice here overrules them.
                field = fault.path if fault.path in TERMS else None
                self.add_error(field, for_page(fault.message if field else fault))

    def _read_list(self, chosen: dict[str, Any]) -> None:
        if file := chosen.get("file"):
            self.raw, self.source = file.read(file_limits.BYTES + 1), file.name
        elif chosen.get("text", "").strip():
            self.raw = chosen["text"].encode()
        elif chosen.get("carried"):
            self.raw, self.source = _unpacked(chosen["carried"]), chosen.get("file_name", "")

    def _choices(self, kind: str) -> dict[int, str]:
        names = (re.fullmatch(rf"{kind}-([0-9]{{1,6}})", name) for name in self.data)
        return {int(name[1]): self.data[name[0]] for name in names if name and self.data[name[0]]}

    def force(self) -> Force:
        assert self.imported
        keep = self.cleaned_data["keep_prices"]
        return self.imported.with_file_prices() if keep else self.imported.force

    @property
    def packed(self) -> str:
        return base64.b64encode(zlib.compress(self.raw)).decode()

    @property
    def pasted(self) -> str:
        typed: str = self.data.get("text", "")
        return typed or ("" if self.source else self.raw.decode(errors="replace"))

    @property
    def holds_file(self) -> bool:
        """A browser can't be told to choose a file again, so one that is not at fault is kept."""
        return bool(self.source) and not self.non_field_errors()


def _unpacked(packed: str) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        raw = unpacker.decompress(base64.b64decode(packed), file_limits.BYTES + 1)
    except (ValueError, zlib.error):
        raw = b""
    if not unpacker.eof:
        raise forms.ValidationError(_("The list was damaged on its way back. Send it again."))
    return raw
