"""How every search matches words: whatever the case, accents, punctuation, plural or spelling."""

import re
from collections.abc import Iterable
from enum import IntEnum, auto
from functools import lru_cache

from .words import folded

# Fewer letters than this would be found across the words of almost any name.
MIN_FRAGMENT_LENGTH = 4
# Such as "t34" and "kv1", which are typed without their hyphens.
SHORT_MODEL = re.compile(r"[a-z]\w\d")
# A force may have an emoji for a name.
WORD = re.compile(r"[^\W_]+|[\u2600-\u27bf\U0001f000-\U0001faff]")
# Fewer letters than this would find foreign names all the while that a word is being typed.
MIN_FOREIGN_LENGTH = 5
SMALL_WORDS = {"and", "of", "the", "de", "des", "du", "et", "la", "le", "les"}
# As in "fusil d’assaut".
ELISION = re.compile(r"\b[dl]['’](?=\w)")
# British spellings as American ones. Query and text both change, so a wrong guess does no harm.
SPELLINGS = {
    r"(?<=\w\w)our": "or",
    r"oeuv(re|er|r)": "euver",
    r"(?<=\w\w\w)is(?=e|ation|ing)": "iz",
    r"(?<=\w\w\w)ence": "ense",
    r"(?<=\w[tb])re(?=s?$)": "er",
    r"(?<=\w\w\we)ll(?=ed|ing|er)": "l",
    r"^grey": "gray",
}
BRITISH = re.compile("|".join(SPELLINGS))


class Match(IntEnum):
    """The higher the better."""

    NONE = 0
    FRAGMENTS = auto()
    STARTS = auto()
    WORDS = auto()
    SAME_WORDS = auto()
    EXACT = auto()


class Words:
    """A query, or a text to search. `foreign` has the text's names in other languages."""

    def __init__(self, text: str, foreign: Iterable[str] = ()) -> None:
        self.folded, self._foreign = folded(text), tuple(foreign)
        # Phones type a curly apostrophe, and players often none.
        written = WORD.findall(re.sub("['’]", "", ELISION.sub("", self.folded)))
        self.written = [word for word in written if word not in SMALL_WORDS] or written
        spelt = {word: _spelt(word) for word in set(written)}
        self._stem_of = {word: _singular(spelt[word]) for word in set(self.written)}
        self._stems = set(self._stem_of.values())
        self._spelt = " " + " ".join({*spelt, *spelt.values()})
        # Run together, so that "pak40" finds the PaK 40 and "halftracks" the Half-track.
        self._joined = "".join(self.written)
        self._joined_stem = _singular("".join(spelt[word] for word in self.written))

    @classmethod
    def of(cls, texts: Iterable[str], foreign: Iterable[str] = ()) -> "Words":
        return cls("\n".join(texts), foreign)

    def match(self, query: "Words") -> Match:
        """Each of the query's words must be here, in any order."""
        if (match := self._own_match(query)) or not self._foreign:
            return match
        match = _words_of(self._foreign).match(query)
        is_long = len(query.folded) >= MIN_FOREIGN_LENGTH
        return match if match >= (Match.STARTS if is_long else Match.WORDS) else Match.NONE

    def _own_match(self, query: "Words") -> Match:
        if query.written:
            if query._joined == self._joined:
                return Match.EXACT
            if query._stems == self._stems or query._joined_stem == self._joined_stem:
                return Match.SAME_WORDS
            others = [word for word, stem in query._stem_of.items() if stem not in self._stems]
            if not others:
                return Match.WORDS
            if all(map(self._starts_a_word, others)):
                return Match.STARTS
            if all(self._starts_a_word(word) or self._has_fragment(word) for word in others):
                return Match.FRAGMENTS
        # As it was typed, so that a part of a word or a symbol can be found too.
        typed = query.folded.split()
        return Match.FRAGMENTS if typed and all(t in self.folded for t in typed) else Match.NONE

    def starts_with(self, query: "Words") -> bool:
        return bool(query.written) and self._joined.startswith(query._joined)

    def _starts_a_word(self, word: str) -> bool:
        return f" {word}" in self._spelt or f" {_spelt(word)}" in self._spelt

    def _has_fragment(self, word: str) -> bool:
        singular = word.removesuffix("s")
        is_distinct = len(singular) >= MIN_FRAGMENT_LENGTH or SHORT_MODEL.fullmatch(singular)
        return bool(is_distinct) and singular in self._joined


@lru_cache(maxsize=2048)
def _words_of(names: tuple[str, ...]) -> Words:
    return Words.of(names)


def _spelt(word: str) -> str:
    if BRITISH.search(word):
        for british, american in SPELLINGS.items():
            word = re.sub(british, american, word)
    return word


def _singular(word: str) -> str:
    """The same for a word and its plural: 'lorry' and 'lorries' both give 'lorri'."""
    if word.endswith("s") and not word.endswith("ss") and (len(word) > 3 or word[0].isdigit()):
        word = word[:-1]
    if word.endswith("men"):
        return f"{word[:-3]}man"
    if len(word) > 3 and word[-1] in "ey":
        return word[:-1] if word[-1] == "e" else f"{word[:-1]}i"
    return word
