"""What each fix is called. An undo step stores it, so each has a lasting code."""

from collections.abc import Sequence

from .. import words
from ..resolve import ResolvedPlatoon, ResolvedUnit
from ..translation import Message, Text, gettext_lazy as _, ngettext_lazy

MAX_NAMED = 3

_following: dict[str, Message] = {}


def _follow_up(code: str, alone: Message, following: Message) -> Message:
    """The label of a remedy that can also follow another."""
    _following[code] = following.stored_as(f"{code}.following")
    return alone.stored_as(code)


def followed_by(first: Message, second: Message) -> Message:
    return _following[second.code].format(first=first, **second.values)


def named(things: Sequence[ResolvedUnit] | Sequence[ResolvedPlatoon]) -> Text:
    """Short enough for a button."""
    names: list[Text] = [thing.label for thing in things]
    if len(names) > MAX_NAMED:
        names[MAX_NAMED - 1 :] = [_MORE.format(count=len(names) - MAX_NAMED + 1)]
    return words.listed_lazy(names)


_MORE = ngettext_lazy("{count} more", "{count} more").stored_as("fix.more")

# Units and platoons
ADD = _follow_up("fix.add", _("Add {what}"), _("{first}, and add {what}"))
REMOVE = _follow_up("fix.remove", _("Remove {what}"), _("{first}, and remove {what}"))
CHANGE = _follow_up(
    "fix.change", _("Change {old} to {new}"), _("{first}, and change {old} to {new}")
)
THIS_PLATOONS = _("this platoon's {name}").stored_as("fix.this-platoons")
MOVE = _("Move {what} to {platoon}").stored_as("fix.move")
CHANGE_SELECTOR = _("Make it {platoon}").stored_as("fix.selector")
KEEP_ONLY = _("Keep only {what}").stored_as("fix.keep-only")

# Points
TRIM = ngettext_lazy("Trim {count:,} point", "Trim {count:,} points").stored_as("fix.trim")
AGREE = ngettext_lazy(
    "Agree on a game of {count:,} point", "Agree on a game of {count:,} points"
).stored_as("fix.agree")

# Quality, men and options
ITS_QUALITY = _("Make it {quality}").stored_as("fix.its-quality")
QUALITY = _("Make {units} {quality}").stored_as("fix.quality")
ITS_MEN = _("Make it {men}").stored_as("fix.its-men")
MEN = _("Make {unit} {men}").stored_as("fix.men")
NO_MEN = _("Drop its men").stored_as("fix.no-men")
GIVE = _("Give it {option}").stored_as("fix.give")
GIVE_TO = _follow_up(
    "fix.give-to", _("Give {option} to {unit}"), _("{first}, and give {option} to {unit}")
)
LIKE = _("Make it like {unit}").stored_as("fix.like")
TAKE = _("Take {option} from {units}").stored_as("fix.take")
DROP = _("Drop {options}").stored_as("fix.drop")

# Rides. Translators: {bought} is a list of vehicles, or "there is room".
MOUNT_IT = _follow_up("fix.mount-it", _("Mount it: {bought}"), _("{first}, and mount it: {bought}"))
MOUNT_THEM = _follow_up(
    "fix.mount-them", _("Mount them: {bought}"), _("{first}, and mount them: {bought}")
)
MOUNT_ALL = _("Mount everyone: {bought}").stored_as("fix.mount-all")
MOUNT_SOME = _("Mount all who fit: {bought}").stored_as("fix.mount-some")
ANOTHER_RIDE = _follow_up(
    "fix.another-ride",
    _("Give {units} other transport: {bought}"),
    _("{first}, and give {units} other transport: {bought}"),
)
NOTHING_BOUGHT = _("there is room").stored_as("fix.nothing-bought")
DISMOUNT = _follow_up("fix.dismount", _("Dismount {units}"), _("{first}, and dismount {units}"))
