"""What players call the game's things. `_NAMES` stand alone, and `_WORDS` go inside sentences."""

from armies.engine import words
from armies.engine.translation import Message, Text, gettext_lazy as _, ngettext_lazy, pgettext_lazy

KIND_NAMES = {
    "other": _("Other unit"),
    "battalion": _("Battalion"),
    "tank": _("Tank"),
    "anti-tank": _("Anti-tank"),
}
FACTOR_NAMES = {"plain": _("Plain factor"), "red": _("Red factor"), "white": _("White factor")}
TERRAIN_NAMES = {"village": _("Village"), "woods": _("Woods"), "town": _("Town")}
ROLL_NAMES = {"first_shot": _("Anti-tank first shot"), "attack": _("Attack"), "reply": _("Reply")}
ROLL_WORDS = {
    "first_shot": _("anti-tank first shot"),
    "attack": pgettext_lazy("roll", "attack"),
    "reply": pgettext_lazy("roll", "reply"),
}
SHOT_NAMES = {
    "german": {
        "first_shot": _("German anti-tank first shot"),
        "attack": _("German attack"),
        "reply": _("German reply"),
        "reaction": _("German reaction fire"),
    },
    "french": {
        "first_shot": _("French anti-tank first shot"),
        "attack": _("French attack"),
        "reply": _("French reply"),
        "reaction": _("French reaction fire"),
    },
}
CATEGORY_NAMES = {
    None: _("Needs your bands"),
    1: _("No effect"),
    2: _("Green chit"),
    3: _("Red chit"),
    4: _("Black chit"),
    5: _("Eliminated, and a black chit"),
}
COLOUR_WORDS = {
    "green": pgettext_lazy("chit", "green"),
    "red": pgettext_lazy("chit", "red"),
    "black": pgettext_lazy("chit", "black"),
}
REVEAL_REASONS = {
    "activated": _("Its stack is activated"),
    "attacked": _("Its stack is attacked again"),
    "reacts": _("Its stack reacts, by fire or movement"),
    "superiority": _("The Germans play Tactical Superiority"),
}
# As in "Undo the dice".
ACTION_WORDS = {
    "bands": _("the bands"),
    "fight": _("the dice"),
    "superiority": _("Tactical Superiority"),
    "call-off": _("calling off"),
    "settle": _("the settling"),
    "share": _("the sharing"),
}


def shot_name(kind: str, side: str) -> Message:
    return SHOT_NAMES[side][kind]


def hits(losses: int, retreats: int) -> Text:
    """'2 step losses and 1 retreat'."""
    parts = [ngettext_lazy("{count} step loss", "{count} step losses", losses)] if losses else []
    parts += [ngettext_lazy("{count} retreat", "{count} retreats", retreats)] if retreats else []
    return words.listed_lazy(parts) or pgettext_lazy("hits", "nothing")


def place(units: list[str], hex: str) -> Text:
    """'17 GRCA and 33 BDAC in 0412'."""
    names = words.listed_lazy(units)
    return _("{units} in {hex}", units=names, hex=hex) if hex else names


def number(value: int) -> str:
    """With a true minus sign, and no plus."""
    return words.signed(value).removeprefix("+")
