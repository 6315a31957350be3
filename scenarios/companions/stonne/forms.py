"""The pages' fields. They only show what was typed and what is wrong: the core does the checks."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms

from armies.engine.document import Fault
from armies.engine.vocabulary import SIDES

from .core import losses, rules, victory
from .core.force import CREWED, STARTS, Fielded, area_name
from .core.purchases import PLACES
from .sheet import LABELS

Fields = dict[str, forms.Field]
CHOOSE = {"": "Choose…"}
SIDE_NAMES = {side: side.title() for side in SIDES}
FIGURES = {
    "buildings": "buildings",
    "terrain": "terrain VP",
    "prisoners": "VP for prisoners",
    "other": "other casualty VP",
}


class Typed(forms.Form):
    """`id` keeps its inputs apart from those of the page's other forms."""

    def __init__(
        self,
        id: str,
        fields: Fields,
        values: Mapping[str, Any],
        faults: Iterable[Fault] = (),
        prefix: str | None = None,
    ) -> None:
        data = {f"{prefix}-{key}" if prefix else key: value for key, value in values.items()}
        super().__init__(data, auto_id=f"{id}-%s", prefix=prefix, label_suffix="")
        self.id, self.fields = id, fields
        for fault in faults:
            self.add_error(fault.path if fault.path in fields else None, fault.message)


def text(label: str, help: str = "", **attrs: str) -> forms.Field:
    widget = forms.TextInput({"autocomplete": "off", **attrs})
    return forms.CharField(label=label, help_text=help, required=False, widget=widget)


def number(label: str, help: str = "") -> forms.Field:
    return text(label, help, inputmode="numeric")


def menu(label: str, choices: Mapping[Any, str]) -> forms.Field:
    widget = forms.Select(choices=list(choices.items()))
    return forms.CharField(label=label, required=False, widget=widget)


def tick(label: str) -> forms.Field:
    return forms.BooleanField(label=label, required=False)


def firefight_fields() -> Fields:
    fields = {"date": text(LABELS["date"])}
    for side in SIDES:
        fields[f"{side}_cp"] = number(LABELS[f"{side}_cp"])
        fields |= {key: text(LABELS[key]) for key in (f"{side}_parents", f"{side}_withdraws")}
    return {**fields, "delete": tick("Delete")}


def group_fields() -> Fields:
    return {
        "id": forms.CharField(required=False, widget=forms.HiddenInput),
        "name": text(LABELS["name"]),
        "side": menu(LABELS["side"], {"": "", **SIDE_NAMES}),
        "parent": text(LABELS["parent"]),
        "kind": menu(LABELS["kind"], {"": "", **rules.KINDS}),
        **{key: number(LABELS[key]) for key in ("cost", "b1_bis", "pioniers")},
        "elite": tick(LABELS["elite"]),
        "delete": tick("Delete"),
    }


def order_fields(fielded: Fielded) -> Fields:
    """Its own side's areas and D, since a purchase that breaks a rule may still be drafted."""
    group, line = fielded.unit.group, fielded.line
    foreign = set(rules.AREAS[rules.enemy(group.side)]) - {rules.SHARED_AREA, line.area}
    places = {place: area_name(place) for place in PLACES if place not in foreign}
    if (dear := group.price(rules.SHARED_AREA)) > group.cost and not fielded.retained:
        places[rules.SHARED_AREA] += f", for {dear} CP"
    fields = {"area": menu("Starts", places)}
    if (fielded.retained and group.kind == rules.VEHICLES) or line.start != CREWED:
        fields["start"] = menu("State", STARTS)
    if fielded.unit.b1_bis > 1:
        fields["held"] = menu(
            "B1-bis kept off", {n: str(n) for n in range(fielded.unit.b1_bis + 1)}
        )
    return fields


def report_fields(fielded: Fielded) -> Fields:
    ways = {area: area_name(area) for area in rules.ALL_AREAS}
    fields = {
        "fate": menu("Fate", losses.FATES),
        "exit": menu("Left by", {**CHOOSE, **ways, losses.ELSEWHERE: "Anywhere else"}),
        "broken": tick("It was broken as it left"),
        "check": menu("Its task check", {"": "Not taken", **losses.CHECKS}),
        "vp": number("Casualty VP", "Your figure: all that the enemy scores for this group."),
    }
    if fielded.b1_bis_used:
        fields["b1_bis_lost"] = number("B1-bis lost")
    if fielded.unit.pioniers:
        fields["charges_used"] = number("Charges used", "Each makes a Pionier Pz 1 a Pz 1B.")
    return {**fields, "note": text("Note", "Such as squads lost. It stays with the group.")}


def result_fields(first: bool) -> Fields:
    if first:
        fields = {"winner": menu("Winner, by its own conditions", CHOOSE | SIDE_NAMES)}
    else:
        fields = {"battle": menu("Kind of firefight", CHOOSE | victory.BATTLES)}
    for key, name in FIGURES.items():
        fields |= {f"{side}_{key}": number(f"{side.title()} {name}") for side in SIDES}
    return fields


def die_fields() -> Fields:
    return {"die": number("Die", "Leave it empty, and Rivoli rolls.")}
