from typing import Any

from django import forms

from armies.engine.document import limits
from armies.engine.force import Force
from armies.engine.generator import NoLegalForceError
from armies.engine.rulebook import Rulebook
from armies.engine.vocabulary import SIDES

from . import services


class GameForm(forms.Form):
    scenario = forms.ChoiceField()
    points = forms.IntegerField(
        label="Agreed points",
        min_value=0,
        max_value=limits.POINTS,
        required=False,
        help_text="Leave it empty for the scenario's usual points.",
    )

    def __init__(self, rulebook: Rulebook, data: Any = None, initial: Any = None) -> None:
        super().__init__(data, initial=initial, label_suffix="")
        self.rulebook = rulebook
        self.forces: dict[str, Force] = {}
        self.fields["scenario"] = forms.ChoiceField(choices=list(rulebook.scenarios.items()))

    def clean(self) -> None:
        if self.errors:
            return
        scenario, points = self.cleaned_data["scenario"], self.cleaned_data["points"]
        if points is None:
            points = self.cleaned_data["points"] = services.usual_points(self.rulebook, scenario)
        for side in SIDES if "ready" in self.data else ():
            try:
                self.forces[side] = services.generated(self.rulebook, scenario, points, side)
            except NoLegalForceError as error:
                self.add_error("points", f"{side.title()} side: {error}")
