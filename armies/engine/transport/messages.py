"""The sentences about rides. Those of problems are stored, so each has a lasting code."""

from ..translation import Message, gettext_lazy as _, ngettext_lazy

_clauses: dict[str, Message] = {}


def _reason(code: str, sentence: Message, clause: Message) -> Message:
    _clauses[code] = clause.stored_as(f"{code}.clause")
    return sentence.stored_as(code)


def as_clause(reason: Message) -> Message:
    """A reason of `why_not_carried`, as it reads after a colon."""
    return _clauses[reason.code].format(**reason.values)


IS_VEHICLE = _reason(
    "ride.is-vehicle", _("A vehicle can't be carried."), _("a vehicle can't be carried")
)
MOTORISED = _reason(
    "ride.motorised",
    _("Motorcyclists have their own transport."),
    _("motorcyclists have their own transport"),
)
OTHER_PLATOON = _reason(
    "ride.platoon", _("That belongs to another platoon."), _("that belongs to another platoon")
)
NOT_A_TRANSPORT = _reason(
    "ride.not-a-transport",
    _("That is not one of this platoon's transports."),
    _("that is not one of this platoon's transports"),
)
NOT_A_TOW = _reason(
    "ride.not-a-tow",
    _("That is not one of this platoon's tows."),
    _("that is not one of this platoon's tows"),
)
TOO_HEAVY = _reason("ride.too-heavy", _("It can't pull a {gun}."), _("it can't pull a {gun}"))

CANNOT_RIDE = _("{unit} can't ride in {vehicle}: {reason}.").stored_as("ride.cannot-ride")
CANNOT_TOW = _("{unit} can't be towed by {vehicle}: {reason}.").stored_as("ride.cannot-tow")
RIDES_ITSELF = _("{unit} can't ride in itself.").stored_as("ride.rides-itself")
TOWS_ITSELF = _("{unit} can't be towed by itself.").stored_as("ride.tows-itself")
SHARED_TOW = _(
    "{vehicle} has {units} aboard, but a vehicle that tows pulls one gun and carries no one else."
).stored_as("ride.shared-tow")
OVER_CAPACITY = _("{vehicle} has {seats} and carries {men}.").stored_as("ride.over-capacity")
WRONG_VEHICLE = _("{unit} rides in {vehicle}. {rule}").stored_as("ride.wrong-vehicle")
ON_FOOT = _("{unit} has no transport. {rule}").stored_as("ride.on-foot")
OVER_HALF = _(
    "{rule} {platoon} may mount {limit} of its {units} of troops, and mounts {has}."
).stored_as("ride.over-half")
TOO_MANY_VEHICLES = _(
    "{platoon} has {vehicles} for {users}, and may have only one for each."
).stored_as("ride.too-many-vehicles")
BESIDES = _("{transports} (besides {tows})").stored_as("ride.besides")

FOOT_UNITS = ngettext_lazy("{count:,} foot unit", "{count:,} foot units").stored_as("count.foot")
GUNS = ngettext_lazy("{count:,} gun", "{count:,} guns").stored_as("count.guns")
SEATS = ngettext_lazy("{count:,} seat", "{count:,} seats").stored_as("count.seats")
TOWS = ngettext_lazy("{count:,} tow", "{count:,} tows").stored_as("count.tows")
TRANSPORTS = ngettext_lazy("{count:,} transport", "{count:,} transports").stored_as("count.rides")
