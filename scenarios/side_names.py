"""What a game calls its two sides."""

from collections.abc import Sequence

from armies.engine.dictionary import ENGLISH, Dictionary
from armies.engine.translation import gettext_lazy as _

# If both players field one side, the second goes by its slug and this.
MIRROR_SUFFIX = "-b"


def side_names(stored: Sequence[Sequence[str]], dictionary: Dictionary = ENGLISH) -> dict[str, str]:
    """From a game's slugs and names. A mirror match's are told apart in the reader's language."""
    (first, name), (second, other) = stored
    name, other = dictionary.text(name), dictionary.text(other)
    if second == first + MIRROR_SUFFIX and name == other:
        name, other = str(_("{side} A", side=name)), str(_("{side} B", side=name))
    return {first: name, second: other}
