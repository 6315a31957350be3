"""The form that takes a list, and carries it from one preview to the next."""

import base64
import re
import zlib
from typing import Any

from django import forms

from ..engine.document import DocumentError, TooLargeError, limits
from ..engine.force import Force
from ..engine.rulebook import Rulebook
from ..engine.vocabulary import SIDES
from ..importers import Choices, Imported, import_force
from ..importers.battlescribe import limits as file_limits
from ..importers.file_prices import with_file_prices

AUTOMATIC = ("", "Automatic")
TERMS = ("scenario", "side", "points")


class ImportForm(forms.Form):
    """Nothing is stored before Save, so the page holds the list itself, packed, in `carried`."""

    file = forms.FileField(label="Upload a file", required=False)
    text = forms.CharField(label="Or paste a list", required=False, strip=False)
    carried = forms.CharField(required=False)
    file_name = forms.CharField(required=False)
    side = forms.ChoiceField(
        required=False, choices=[AUTOMATIC, *((side, side.title()) for side in SIDES)]
    )
    points = forms.IntegerField(
        label="Agreed points", required=False, min_value=0, max_value=limits.POINTS
    )
    keep_prices = forms.BooleanField(label="Keep the list’s prices, as house rules", required=False)

    def __init__(self, rulebook: Rulebook, data: Any = None, files: Any = None) -> None:
        super().__init__(data, files, label_suffix="")
        self.rulebook = rulebook
        self.raw, self.source = b"", ""
        self.imported: Imported | None = None
        scenarios = [AUTOMATIC, ("free-play", "Free play"), *rulebook.scenarios.items()]
        self.fields["scenario"] = forms.ChoiceField(required=False, choices=scenarios)
        self.fields["points"].widget.attrs["placeholder"] = AUTOMATIC[1]
        self.fields["file"].widget.attrs |= {
            "data-most": file_limits.BYTES,
            "data-too-large": file_limits.TOO_LARGE,
        }
        self.too_large = False

    def clean(self) -> None:
        chosen = self.cleaned_data
        if chosen.get("file") and chosen.get("text", "").strip():
            raise forms.ValidationError(
                "You sent both a file and a pasted list. Preview the pasted list, or clear it "
                "and choose the file again."
            )
        self._take(chosen)
        if self.errors:
            return
        if not self.raw:
            raise forms.ValidationError("Choose a file, or paste a list.")
        try:
            self.imported = import_force(
                self.rulebook,
                self.raw,
                scenario=chosen["scenario"],
                side=chosen["side"],
                points=chosen["points"],
                choices=Choices(self._choices("unit"), self._choices("selector")),
            )
        except DocumentError as error:
            self.too_large = isinstance(error, TooLargeError)
            for fault in error.faults:
                # A document's own faults have these paths too, and a choice here overrules them.
                field = fault.path if fault.path in TERMS else None
                self.add_error(field, fault.message if field else str(fault))

    def _take(self, chosen: dict[str, Any]) -> None:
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
        return with_file_prices(self.imported) if keep else self.imported.force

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
        raise forms.ValidationError("The list was damaged on its way back. Send it again.")
    return raw
