from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from armies.common.typed_numbers import PointsField
from armies.engine.document import DocumentError
from armies.engine.force import Force
from armies.engine.generator import NoLegalForceError
from armies.engine.rulebook import Rulebook
from armies.engine.translation import gettext as _
from armies.models.terms import FREE_PLAY

from .core.agreement import (
    MAX_NAME,
    MAX_TURNS,
    SCORING_NAMES,
    USUAL_TURNS,
    Agreement,
    FreePlay,
    agree,
)
from .generating import check_points, generate_pair
from .setup_state import GameSetup

SIDE_FIELDS = ("first_side", "second_side")


class DescriptionForm(forms.Form):
    title = forms.CharField(label=gettext_lazy("Title"), max_length=MAX_NAME, required=False)
    date = forms.DateField(
        label=gettext_lazy("Date"),
        required=False,
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
    )


class GameForm(DescriptionForm):
    """Once valid, it has an `agreement`, and `forces` if they were asked for."""

    scenario = forms.ChoiceField(label=gettext_lazy("Scenario"))
    points = PointsField(
        label=gettext_lazy("Agreed points"),
        required=False,
        help_text=gettext_lazy("Leave it empty for the usual points."),
    )
    turns = forms.IntegerField(
        label=gettext_lazy("Turns"), min_value=1, max_value=MAX_TURNS, initial=USUAL_TURNS
    )
    scoring = forms.ChoiceField(label=gettext_lazy("Score for units destroyed"))
    attacker = forms.ChoiceField(label=gettext_lazy("Attacker, who has more points"))
    first_side = forms.ChoiceField(label=gettext_lazy("First side"))
    second_side = forms.ChoiceField(
        label=gettext_lazy("Second side"), help_text=gettext_lazy("It may be the same one.")
    )
    agreement: Agreement

    def __init__(self, rulebook: Rulebook, data: Any = None, initial: Any = None) -> None:
        super().__init__(data, initial=initial, label_suffix="")
        self.rulebook = rulebook
        self.forces: dict[str, Force] = {}
        sides = [(side, rulebook.side(side).name) for side in rulebook.sides_of(None)]
        free_play = [(FREE_PLAY, _("Free play, with no scenario"))] if len(sides) > 1 else []
        attackers = [("", _("Neither")), *((name, self[name].label) for name in SIDE_FIELDS)]
        choices = {
            "scenario": [*rulebook.scenarios.items(), *free_play],
            "scoring": [(slug, str(name)) for slug, name in SCORING_NAMES.items()],
            "attacker": [*attackers, *sides],
            "first_side": sides,
            "second_side": sides,
        }
        for name, each in choices.items():
            self.fields[name].choices = each  # type: ignore[attr-defined]
        # Released pages post the attacker's slug, which is still taken, but not offered.
        self.fields["attacker"].widget.choices = attackers
        self.fields["second_side"].initial = sides[1][0] if free_play else None
        for field in self.free_play_fields():
            field.field.required = False

    def free_play_fields(self) -> list[forms.BoundField]:
        names = (*SIDE_FIELDS, "turns", "scoring", "attacker")
        return [self[name] for name in names if name in self.fields]

    def clean(self) -> None:
        if self.errors:
            return
        rulebook, data = self.rulebook, self.cleaned_data
        if data["scenario"] == FREE_PLAY:
            try:
                self.agreement = self._free_play(data)
            except DocumentError as error:
                raise forms.ValidationError(error.faults[0].message) from None
        else:
            self.agreement = agree(rulebook, data["scenario"], data["points"])
        try:
            check_points(rulebook, self.agreement)
            if "ready" in self.data:
                self.forces = generate_pair(rulebook, self.agreement)
        except NoLegalForceError as error:
            self.add_error("points", str(error))

    def _free_play(self, data: Mapping[str, Any]) -> Agreement:
        terms = FreePlay(**{name: data[name] for name in ("turns", "scoring") if data[name]})
        sides = [data[name] for name in SIDE_FIELDS if data.get(name)]
        playing = agree(self.rulebook, terms, data["points"], sides).sides
        by_field = dict(zip(SIDE_FIELDS, playing, strict=True))
        terms = replace(terms, attacker=by_field.get(data["attacker"], data["attacker"]))
        return agree(self.rulebook, terms, data["points"], sides)


class ChangeGameForm(DescriptionForm):
    """Only what the host has altered is saved, so a stale page puts nothing else back."""

    points = PointsField(label=gettext_lazy("Agreed points"))

    def __init__(self, state: GameSetup, data: Mapping[str, Any] | None = None) -> None:
        initial = {"title": state.document.get("title", ""), "date": state.date}
        super().__init__(data, initial=initial | {"points": state.game.points}, label_suffix="")
        self.fields["title"].widget.attrs["placeholder"] = state.rules.name
        self._sides = list(state.sides)
        for side, name in state.sides.items():
            self.fields[f"players_{side}"] = forms.CharField(
                label=_("Playing the {side} side", side=name),
                max_length=MAX_NAME,
                required=False,
                initial=state.players[side],
            )
        # A page from before the start may still send them, and is told why they stay.
        if state.started and "points" not in self.data:
            del self.fields["points"]
        for field in self.fields.values():
            field.show_hidden_initial = True

    @property
    def changes(self) -> dict[str, Any]:
        changed = {name: self.cleaned_data[name] for name in self.changed_data}
        players = {s: changed.pop(f"players_{s}") for s in self._sides if f"players_{s}" in changed}
        return changed | {"players": players}
