"""The form that takes a list, and carries it from one preview to the next."""

import base64
import re
import zlib
from contextlib import suppress
from dataclasses import replace
from typing import Any, cast

from django import forms
from django.core.signing import BadSignature
from django.utils.translation import gettext_lazy

from ...common.typed_numbers import PointsField
from ...engine.document import DocumentError, TooLargeError
from ...engine.document.errors import for_page
from ...engine.force import Force
from ...engine.rulebook import Rulebook
from ...engine.translation import gettext as _
from ...importers import Choices, Imported, Report, import_force
from ...importers.battlescribe import limits as file_limits
from ...importers.names.headings import FREE_PLAY
from .line_form import LineForm
from .state import PreviewState

DAMAGED = gettext_lazy("The list was damaged on its way back. Send it again.")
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
        self.state = PreviewState()
        self.selectors = self._numbered("selector")
        self.buttons: list[str] = data.getlist("do") if data else []
        # The open line's fields, if they are refused. It then stays open, with what was typed.
        self.refused: LineForm | None = None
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
        try:
            if packed := self.data.get("state"):
                self.state = PreviewState.unpack(packed)
        except BadSignature:
            raise forms.ValidationError(DAMAGED) from None
        if chosen.get("file") and chosen.get("text", "").strip():
            raise forms.ValidationError(BOTH_SENT)
        self._read_list(chosen)
        if self.is_new_list:
            self.state.editing, self.state.dropped = "", []
        before = replace(self.state, corrections=dict(self.state.corrections))
        line = self._correct()
        # Mistyped points still get a preview, which holds the player's other choices.
        if self.wants_to_edit or self.errors.keys() - {"points"}:
            return
        if not self.raw:
            raise forms.ValidationError(_("Choose a file, or paste a list."))
        try:
            self._import_corrected(before, line)
        except DocumentError as error:
            self.imported, self.too_large = None, isinstance(error, TooLargeError)
            for fault in error.faults:
                # A document's own faults have these paths too, and a choice here overrules them.
                field = fault.path if fault.path in TERMS else None
                self.add_error(field, for_page(fault.message if field else fault))

    def _correct(self) -> LineForm | None:
        """Applies the open line's fields, which it gives back, and then the buttons."""
        state, opened, line = self.state, self.state.editing, None
        if opened and "line-unit" in self.data:
            line = LineForm(self.rulebook, self.data, state.shown)
            if line.is_valid():
                state.correct(opened, **line.changes())
        for button in self.buttons:
            state.press(button)
        given_up = (f"leave-out {opened}", f"undo {opened}")
        if line and line.errors and not any(b.startswith(given_up) for b in self.buttons):
            state.editing, self.refused = opened, line
        return line

    def _import_corrected(self, before: PreviewState, line: LineForm | None) -> None:
        """A correction that no force can have, such as a 501st unit, is refused by itself."""
        try:
            self._import()
        except DocumentError as error:
            is_of_terms = any(fault.path in TERMS for fault in error.faults)
            if is_of_terms or self.state.corrections == before.corrections:
                raise
            self.state = before
            self._import()
            message = for_page(error.faults[0].message)
            if line and line.has_changed():
                changed, self.refused = line.changed_data, line
                line.add_error("copies" if "copies" in changed else changed[0], message)
            else:
                self.add_error(None, message)

    def _import(self) -> None:
        """A list that is refused drops no choice, as the player may yet mend it."""
        units, selectors = self._numbered("unit"), self.selectors
        if self.is_new_list and self.state.corrections:
            # Without its corrections, the text may have no unit.
            with suppress(DocumentError):
                self.state.follow_edit(self._imported(Choices()).report)
        imported = self._imported(Choices(units, selectors, self.state.corrections))
        report = imported.report
        for line in report.lines:
            if line.key in units:
                self.state.correct(line.fingerprint, unit=units[line.key])
        state = self.state.kept_to(report)
        if self.is_new_list and state.platoons:
            selectors = self._moved_selectors(report)
        # Text in which no unit is known passes only as long as something in it is corrected.
        if selectors != self.selectors or (self.state.corrections and not state.corrections):
            imported = self._imported(Choices({}, selectors, state.corrections))
        self.imported, self.state, self.selectors = imported, state, selectors

    def _imported(self, choices: Choices) -> Imported:
        terms = {name: self.cleaned_data.get(name) for name in TERMS}
        return import_force(self.rulebook, self.raw, choices=choices, **terms)

    def _moved_selectors(self, report: Report) -> dict[int, str]:
        """An edit may move a platoon, and its selector goes with it."""
        moved = {}
        for platoon in report.platoons:
            lines = (line.fingerprint for line in report.lines if line.platoon == platoon.key)
            if slug := self.selectors.get(self.state.former_platoon(platoon.key, lines)):
                moved[platoon.key] = slug
        return moved

    def _read_list(self, chosen: dict[str, Any]) -> None:
        if file := chosen.get("file"):
            self.raw, self.source = file.read(file_limits.BYTES + 1), file.name
        elif chosen.get("text", "").strip():
            self.raw = chosen["text"].encode()
        elif chosen.get("carried"):
            self.raw, self.source = _unpacked(chosen["carried"]), chosen.get("file_name", "")

    def _numbered(self, kind: str) -> dict[int, str]:
        names = (re.fullmatch(rf"{kind}-([0-9]{{1,6}})", name) for name in self.data)
        return {int(name[1]): self.data[name[0]] for name in names if name and self.data[name[0]]}

    def force(self) -> Force:
        assert self.imported
        keep = self.cleaned_data["keep_prices"]
        return self.imported.with_file_prices() if keep else self.imported.force

    @property
    def is_new_list(self) -> bool:
        return bool(self.files or self.data.get("text") or not self.data.get("carried"))

    @property
    def wants_to_edit(self) -> bool:
        return "edit" in self.buttons and not self.refused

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
        raise forms.ValidationError(DAMAGED)
    return raw
