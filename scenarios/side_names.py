"""What a game calls its two sides."""

from collections.abc import Sequence

from armies.engine.dictionary import NO_TRANSLATIONS, Dictionary
from armies.engine.grammar import Phrase
from armies.engine.translation import Message, gettext_lazy as _

# If both players field one side, the second goes by its slug and this.
MIRROR_SUFFIX = "-b"


def side_names(
    stored: Sequence[Sequence[str]], dictionary: Dictionary = NO_TRANSLATIONS
) -> dict[str, str]:
    """From a game's slugs and names. A mirror match's are told apart in the reader's language."""
    (first, name), (second, other) = stored
    name, other = dictionary.text(name), dictionary.text(other)
    if second == first + MIRROR_SUFFIX and name == other:
        name, other = _lettered(_("{side} A"), name), _lettered(_("{side} B"), name)
    return {first: name, second: other}


def _lettered(message: Message, name: str) -> str:
    """A translated name keeps its gender, and has the letter in each of its forms."""
    text = str(message.format(side=name))
    if not isinstance(name, Phrase):
        return text
    forms = {form: str(message.format(side=words)) for form, words in name.forms.items()}
    return Phrase.of(message.text.format(side=name.english), text, name.gender, forms)
