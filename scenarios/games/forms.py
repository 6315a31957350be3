from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from armies.common.typed_numbers import PointsField
from armies.engine.force import Force
from armies.engine.generator import NoLegalForceError
from armies.engine.rulebook import Rulebook
from armies.engine.translation import gettext as _
from armies.services.completion import styles_of

from .services import setup


class GameForm(forms.Form):
    scenario = forms.ChoiceField(label=gettext_lazy("Scenario"))
    points = PointsField(
        label=gettext_lazy("Agreed points"),
        required=False,
        help_text=gettext_lazy("Leave it empty for the scenario's usual points."),
    )

    def __init__(self, rulebook: Rulebook, data: Any = None, initial: Any = None) -> None:
        super().__init__(data, initial=initial, label_suffix="")
        self.rulebook = rulebook
        self.forces: dict[str, Force] = {}
        self.fields["scenario"].choices = list(rulebook.scenarios.items())  # type: ignore[attr-defined]

    def clean(self) -> None:
        if self.errors:
            return
        rulebook = self.rulebook
        scenario, points = self.cleaned_data["scenario"], self.cleaned_data["points"]
        if points is None:
            points = self.cleaned_data["points"] = setup.default_points(rulebook, scenario)
        for side in rulebook.sides_of(scenario) if "ready" in self.data else ():
            style = styles_of(rulebook.terms[scenario, side])[0]
            try:
                self.forces[side] = setup.generate_force(rulebook, scenario, points, side, style)
            except NoLegalForceError as error:
                name = rulebook.side(side).name
                self.add_error("points", _("{side} side: {error}", side=name, error=error))
