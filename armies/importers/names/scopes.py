"""The part of the catalogue whose names a list uses: the supplement's, or one army book's.

Every army has a Second Lieutenant and a Truck, so a list is read with one scope's names. Each scope
has its own indexes, which are built when a list first needs them.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property, wraps
from typing import Any, TypeVar, cast

from ...engine.caching import edition_cache
from ...engine.catalogue import Option, UnitType
from ...engine.rulebook import Rulebook
from ...engine.rules import Rule, Selector, units_of
from .vocabulary import written_in

Index = TypeVar("Index")


@dataclass(frozen=True, eq=False, kw_only=True)
class Scope(Rulebook):
    """It judges a force as its `whole` rulebook does. `book` is the army whose book it is.

    It is in English, and its `dictionaries` are only those of the list's own languages.
    """

    whole: Rulebook
    book: str
    own_units: Mapping[str, UnitType]
    own_selectors: Mapping[str, Selector]
    indexes: dict[object, Any] = field(default_factory=dict)

    @property
    def english(self) -> Rulebook:
        return self.whole

    def names(self, name: str, *aliases: str) -> tuple[str, ...]:
        """With their translations. A book's untranslated unit may have a translated alias."""
        if not self.dictionaries:
            return (name, *aliases)
        if aliases:
            return tuple(each for own in (name, *aliases) for each in self.names(own))
        return self._names.get(name) or self._names.setdefault(name, self.in_every_language(name))

    @cached_property
    def _names(self) -> dict[str, tuple[str, ...]]:
        return {}

    @cached_property
    def own_sides(self) -> list[str]:
        sides = {selector.side for selector in self.own_selectors.values()}
        return [side for side in self.sides if side in sides]

    @cached_property
    def own_rules(self) -> list[Rule]:
        rules = self.rules_in(*self.own_selectors.values())
        for terms in self.terms.values():
            platoons = [p for slug, p in terms.platoons.items() if slug in self.own_selectors]
            rules += terms.rules if platoons else ()
            rules += [rule for platoon in platoons for rule in platoon.rules]
        return rules

    @cached_property
    def own_options(self) -> Mapping[str, Option]:
        own = [option for each in self.own_units.values() for option in each.options.values()]
        granted = [rule.option for rule in self.own_rules if rule.option]
        return {option.slug: option for option in reversed(own + granted)}


class Scopes:
    def __init__(self, rulebook: Rulebook, languages: tuple[str, ...]) -> None:
        self.rulebook = rulebook
        self._dictionaries = {each: rulebook.dictionaries[each] for each in languages}
        self._by_army: dict[str, list[Selector]] = {}
        for selector in rulebook.selectors.values():
            self._by_army.setdefault(selector.army, []).append(selector)

    @cached_property
    def everything(self) -> Scope:
        return self._scope("", self.rulebook.selectors.values(), lambda _unit_type: True)

    @cached_property
    def supplement(self) -> Scope:
        """All that is in no army's book alone."""
        own = self._by_army.get("", [])
        others = units_of(self.rulebook.selectors.values()) - self.rulebook.campaign_units
        return self._scope("", own, lambda unit_type: unit_type.slug not in others)

    @cached_property
    def books(self) -> Mapping[str, Scope]:
        """By army."""
        return {army: self._book(army) for army in self._by_army if army}

    def _book(self, army: str) -> Scope:
        slugs, armies = units_of(self._by_army[army]), self.rulebook.sides.values()
        others = {each for side in armies for each in side.armies} - {army}
        return self._scope(
            army, self._by_army[army], lambda each: each.slug in slugs or each.army not in others
        )

    def _scope(
        self, book: str, selectors: Iterable[Selector], has: Callable[[UnitType], bool]
    ) -> Scope:
        whole = self.rulebook
        shared = {each.name: getattr(whole, each.name) for each in fields(Rulebook) if each.init}
        shared["dictionaries"] = self._dictionaries
        scope = Scope(
            **shared,
            whole=whole,
            book=book,
            own_units={slug: each for slug, each in whole.unit_types.items() if has(each)},
            own_selectors={selector.slug: selector for selector in selectors},
        )
        # What the rules offer is worked out once for all.
        vars(scope).update(_platoon_rules=whole._platoon_rules, options=whole.options)
        return scope


_scopes = edition_cache(maxsize=4)(Scopes)


def scopes_of(rulebook: Rulebook, languages: tuple[str, ...] = ()) -> Scopes:
    """They know the names in English and in `languages`. A scope's fellows know what it does."""
    if isinstance(rulebook, Scope):
        return _scopes(rulebook.whole, tuple(rulebook.dictionaries))
    return _scopes(rulebook.english, languages)


def as_scope(rulebook: Rulebook) -> Scope:
    return rulebook if isinstance(rulebook, Scope) else scopes_of(rulebook).everything


def per_scope(build: Callable[[Scope], Index]) -> Callable[[Rulebook], Index]:
    """Keeps an index with its scope. A plain rulebook's is of everything."""

    @wraps(build)
    def index(rulebook: Rulebook) -> Index:
        scope = as_scope(rulebook)
        if build not in scope.indexes:
            with written_in(scope.dictionaries):
                scope.indexes[build] = build(scope)
        return cast(Index, scope.indexes[build])

    return index
