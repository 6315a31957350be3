"""The form that starts a force."""

from typing import Any

from django import forms

from .engine.document import limits
from .engine.edits.force_settings import start_force
from .engine.edits.platoons import without_untouched
from .engine.force import Force
from .engine.generator import Completed, NoLegalForceError
from .engine.generator.weights import STYLES
from .engine.rulebook import Rulebook
from .engine.rules import Terms
from .engine.vocabulary import DEFAULT_SETTING, SETTINGS
from .services.completion import complete_afresh


class StartForm(forms.Form):
    points = forms.IntegerField(label="Agreed points", min_value=0, max_value=limits.POINTS)
    name = forms.CharField(label="Name (optional)", required=False, max_length=limits.NAME)

    def __init__(self, rulebook: Rulebook, terms: Terms, data: Any = None) -> None:
        super().__init__(data, initial={"points": terms.default_points}, label_suffix="")
        self.rulebook, self.terms = rulebook, terms
        self.completed: Completed | None = None
        if terms.scenario is None:
            selectors = [(slug, rulebook.selectors[slug].name) for slug in terms.platoons]
            self.fields["selector"] = forms.ChoiceField(label="First platoon", choices=selectors)
            self.fields["setting"] = forms.ChoiceField(choices=list(SETTINGS.items()))
            self.fields["attacker"] = forms.BooleanField(
                label=f"This side attacks, and gets {terms.bonus}% more points", required=False
            )

    def clean(self) -> None:
        """Asked to build the force, says so here if the points can't buy one."""
        self.style = str(self.data.get("style"))
        if self.style in STYLES and not self.errors:
            try:
                chosen = without_untouched(self.rulebook, self.force())
                self.completed = complete_afresh(self.rulebook, chosen, self.style)
            except NoLegalForceError as error:
                self.add_error("points", str(error))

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
