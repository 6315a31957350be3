"""Searching a panel's choices, by their names, their aliases and what their rows say."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache

from ..engine.catalogue import UnitType
from ..engine.rulebook import Rulebook
from ..engine.rules import Selector
from ..engine.searching import Words
from ..engine.translation import gettext_lazy as _
from .choices import Choice

_words = lru_cache(maxsize=4096)(Words)


def matching(
    rulebook: Rulebook,
    query: str,
    choices: Iterable[Choice],
    named: Mapping[str, UnitType] | Mapping[str, Selector],
    heading: str = "",
) -> list[tuple[int, Choice]]:
    """In their order, each with its rank: the higher the better. Their `heading` counts too."""
    wanted, found = Words(query), []
    for choice in choices:
        name, aliases = named[choice.value].name, named[choice.value].aliases
        if rank := _rank(name, wanted, rulebook.other_names(name)):
            found.append((rank, choice))
        elif alias := next((each for each in aliases if _rank(each, wanted)), None):
            details = (_("Also called {alias}", alias=alias), *choice.details)
            found.append((_rank(alias, wanted), replace(choice, details=details)))
        elif _rank("\n".join((name, *aliases, heading, *map(str, choice.details))), wanted):
            found.append((0, choice))
    return found


def best_first(found: list[tuple[int, Choice]]) -> list[Choice]:
    return [choice for _rank, choice in sorted(found, key=lambda pair: -pair[0])]


def _rank(name: str, wanted: Words, foreign: tuple[str, ...] = ()) -> int:
    """Of equal matches, a name that starts with the query is the likelier."""
    words = _words(name, foreign)
    return 2 * words.match(wanted) + words.starts_with(wanted)
