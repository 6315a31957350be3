"""Players' words reduced to one spelling: 'Pz. IV', 'panzer 4' and 'PzKpfw IV' are the same."""

import re
from functools import lru_cache

from ...engine.words import folded
from .languages import TRANSLATIONS

Words = tuple[str, ...]
MAX_LENGTH = 120

# Applied in order, to lower-case words with a space between letters and figures.
PHRASES = {
    **TRANSLATIONS,
    r"2 nd|2(?= lt\b)": "second",
    r"1 st": "first",
    r"sub ?machine ?guns?|machine pistols?|mp (?:38|40)s?|stens?|thompsons?|tommy guns?": "smg",
    r"light (?:machine ?guns?|mgs?)|brens?": "lmg",
    r"heavy (?:machine ?guns?|mgs?)|50 cal": "hmg",
    r"(?:medium )?(?:machine ?guns?|mgs?)|30 cal": "mmg",
    r"(?:stg|mp) 44(?: s)?|stgs?|ars?": "assault rifle",
    r"anti ?tank|a t": "at",
    r"atgs?": "at gun",
    r"tds?": "tank destroyer",
    r"anti ?aircraft": "aa",
    r"tank hunters?": "at grenade",
    r"half ?tracks?": "halftrack",
    r"sd ?kfz": "sdkfz",
    r"pz ?kpfw|pzkw|pz|panzerkampfwagen": "panzer",
    r"(?:pz ?)?fausts?|pfs?|panzer fausts?": "panzerfaust",
    r"(?:panzer )?(?:schreck|shreck|shrek)s?": "panzerschreck",
    r"flame ?throwers?|flamers?": "flamethrower",
    r"command tank": "command vehicle",
    r"fao|foo?": "artillery observer",
}
ABBREVIATIONS = {
    "lt": "lieutenant", "lieut": "lieutenant", "capt": "captain", "cpt": "captain", "maj": "major",
    "sgt": "nco", "sergeant": "nco", "leader": "nco", "arty": "artillery", "obs": "observer",
    "fwd": "forward", "inf": "infantry", "sqd": "squad", "section": "squad", "med": "medium",
    "hvy": "heavy", "fj": "fallschirmjager", "fsj": "fallschirmjager", "gren": "grenadier",
    "vet": "veteran", "inexp": "inexperienced", "armored": "armoured", "armor": "armour",
    "bike": "bicycle", "motorbike": "motorcycle", "lorrie": "lorry", "buse": "bus",
    "plt": "platoon", "trenche": "trench",
    "i": "1", "ii": "2", "iii": "3", "iv": "4", "v": "5", "vi": "6",
}  # fmt: skip
_PHRASE = re.compile("|".join(rf"\b({pattern})\b" for pattern in PHRASES))
_MEANINGS = list(PHRASES.values())


@lru_cache(maxsize=4096)
def words_of(text: str) -> Words:
    """In order, singular, and without case, accents, punctuation or abbreviations."""
    plain = folded(text[:MAX_LENGTH].replace("½", " 1/2"))
    plain = re.sub(r"\b(iii|iv)([a-hj-n])\b", r"\1 \2", plain)
    plain = re.sub(r"\b(88|2\d\d)['’]?s\b", r"\1", plain)
    plain = " ".join(re.findall(r"[^\W\d_]+|\d+", plain))
    plain = _PHRASE.sub(lambda found: _MEANINGS[(found.lastindex or 1) - 1], plain)
    # Without umlauts on the keyboard, a Kübelwagen is a Kubelwagen or a Kuebelwagen.
    plain = re.sub(r"(?<=[aou])e(?=\w)", "", plain)
    singular = (re.sub(r"(?<=\w\w[^s])s$", "", word) for word in plain.split())
    by_name = " ".join(ABBREVIATIONS.get(word, word) for word in singular)
    # The 4 of a Panzer 4 or an M4 means nothing alone, so it must not match another name's 4.
    return tuple(re.sub(r"\b(panzer|[a-z]) (?=\d)", r"\1", by_name).split())


def key_of(text: str) -> str:
    """Equal for names that differ in nothing but spelling and spacing."""
    return "".join(words_of(text))


def sorted_words(text: str, filler: frozenset[str]) -> Words:
    """Equal for names that differ only in their order, or in words that say nothing."""
    return tuple(sorted(word for word in words_of(text) if word not in filler))


def word_set(text: str) -> frozenset[str]:
    return frozenset(word for each in text.split() for word in words_of(each))
