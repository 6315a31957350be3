"""The forms that start a force and join two devices."""

from collections.abc import Container, Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from .common.typed_numbers import PointsField
from .engine.collection import Collection
from .engine.document import limits
from .engine.force import Force
from .engine.generator import Completed, NoLegalForceError
from .engine.rulebook import Rulebook
from .engine.rules import Terms
from .engine.selector_groups import selector_groups
from .engine.starting import start_force, without_untouched
from .engine.translation import gettext as _
from .engine.vocabulary import DEFAULT_SETTING
from .models import Owner
from .services import owners, tokens
from .services.completion import complete_afresh, styles_of

UNKNOWN_KEY = gettext_lazy(
    "That key opens no forces here. It may be mistyped, replaced since, or from another Rivoli "
    "site. Get the link again from your other device."
)


class SelectorMenu(forms.Select):
    """Marks the selectors that depend on the setting, as the page shows it only with those."""

    with_setting: Container[str] = ()

    def create_option(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(*args, **kwargs)
        option["attrs"]["data-setting"] = option["value"] in self.with_setting
        return option


class StartForm(forms.Form):
    points = PointsField(label=gettext_lazy("Agreed points"))
    name = forms.CharField(
        label=gettext_lazy("Name (optional)"), required=False, max_length=limits.NAME
    )

    def __init__(
        self,
        rulebook: Rulebook,
        terms: Terms,
        data: Any = None,
        initial: Mapping[str, Any] | None = None,
        collection: Collection | None = None,
    ) -> None:
        initial = {"points": terms.default_points, **(initial or {})}
        super().__init__(data, initial=initial, label_suffix="")
        self.rulebook, self.terms, self.collection = rulebook, terms, collection
        self.completed: Completed | None = None
        if terms.scenario is None:
            self._add_platoon_fields()
            self.fields["attacker"] = forms.BooleanField(
                label=_("This side attacks, and gets {bonus}% more points", bonus=terms.bonus),
                required=False,
            )

    def _add_platoon_fields(self) -> None:
        rulebook, terms = self.rulebook, self.terms
        groups = [
            (str(group.name), [(each.slug, each.name) for each in group.selectors])
            for group in selector_groups(rulebook.selectors[slug] for slug in terms.platoons)
        ]
        empty, menu = Force(terms.side, 0), SelectorMenu()
        menu.with_setting = {
            slug
            for slug in terms.platoons
            if rulebook.platoon_rules(empty, slug).depends_on_setting
        }
        self.fields["selector"] = forms.ChoiceField(
            label=_("First platoon"), choices=groups, widget=menu
        )
        if menu.with_setting and (settings := list(rulebook.settings.items())):
            self.fields["setting"] = forms.ChoiceField(
                label=_("Setting"), choices=settings, required=False
            )

    def clean_setting(self) -> str:
        return str(self.cleaned_data["setting"] or DEFAULT_SETTING)

    def clean(self) -> None:
        """With a style, generates the force, so that too few points are an error on the form."""
        self.style = str(self.data.get("style"))
        if self.style in styles_of(self.terms) and not self.errors:
            try:
                self.given = without_untouched(self.rulebook, self.force())
                self.completed = complete_afresh(
                    self.rulebook, self.given, self.style, self.collection
                )
            except NoLegalForceError as error:
                self.add_error("points", str(error))

    def force(self) -> Force:
        chosen = self.cleaned_data.copy()
        selector = chosen.pop("selector", None)
        force = Force(side=self.terms.side, scenario=self.terms.scenario, **chosen)
        return start_force(self.rulebook, force, selector)


class JoinForm(forms.Form):
    key = forms.CharField(
        label=gettext_lazy("Private link or key"),
        error_messages={"required": gettext_lazy("Paste the private link or the key.")},
        widget=forms.TextInput(
            {"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}
        ),
    )
    owner: Owner | None = None

    def clean_key(self) -> str:
        """Finds the key in whatever was pasted, even if an email has broken the line."""
        text = "".join(self.cleaned_data["key"].split()).lower()
        prefix, rest = text.partition(tokens.KEY)[1:]
        if not prefix and tokens.LINK in text:
            message = _(
                "That link only shows one force. For the private link, open My forces on your "
                "other device and choose “Use on another device”."
            )
            raise forms.ValidationError(message)
        if not prefix:
            message = _(
                "That is not a private link or a key. Both hold a code that starts with {prefix}.",
                prefix=tokens.KEY,
            )
            raise forms.ValidationError(message)
        if len(rest) < tokens.LENGTH:
            raise forms.ValidationError(_("That key is cut short. Copy the whole link again."))
        key = prefix + rest[: tokens.LENGTH]
        self.owner = owners.find_owner(key)
        if self.owner is None:
            raise forms.ValidationError(UNKNOWN_KEY)
        return key
