"""The form that starts a force."""

from typing import Any

from django import forms

from .engine.document import limits
from .engine.edits.whole import start_force
from .engine.force import Force
from .engine.rulebook import Rulebook
from .engine.rules import Terms
from .engine.vocabulary import DEFAULT_SETTING, SETTINGS


class StartForm(forms.Form):
    points = forms.IntegerField(label="Agreed points", min_value=0, max_value=limits.POINTS)
    name = forms.CharField(label="Name (optional)", required=False, max_length=limits.NAME)

    def __init__(self, rulebook: Rulebook, terms: Terms, data: Any = None) -> None:
        super().__init__(data, initial={"points": terms.default_points}, label_suffix="")
        self.rulebook, self.terms = rulebook, terms
        if terms.scenario is None:
            selectors = [(slug, rulebook.selectors[slug].name) for slug in terms.platoons]
            self.fields["selector"] = forms.ChoiceField(label="First platoon", choices=selectors)
            self.fields["setting"] = forms.ChoiceField(choices=list(SETTINGS.items()))
            self.fields["attacker"] = forms.BooleanField(
                label=f"This side attacks, and gets {terms.bonus}% more points", required=False
            )

    def force(self) -> Force:
        chosen = self.cleaned_data
        force = Force(
            side=self.terms.side,
            points=chosen["points"],
            scenario=self.terms.scenario,
            name=chosen["name"],
            attacker=chosen.get("attacker", False),
            setting=chosen.get("setting", DEFAULT_SETTING),
        )
        return start_force(self.rulebook, force, chosen.get("selector"))
