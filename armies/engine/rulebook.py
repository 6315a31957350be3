"""The whole catalogue, frozen: all that the engine needs to judge a force."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from .catalogue import Emplacement, Option, Ruling, Side, SpecialRule, UnitType, Weapon
from .dictionary import NO_TRANSLATIONS, Dictionary
from .force import Force
from .grammar import in_english
from .offers import PlatoonRules
from .rules import Rule, Selector, Terms
from .translation import gettext, gettext_lazy as _
from .vocabulary import DEFAULT_SETTING, Topic

THE_CATALOGUE = _("The catalogue")
# Each holds an offer for every unit of its selector, so only so many are kept.
MAX_PLATOON_RULES = 256


@dataclass(frozen=True, eq=False)
class Rulebook:
    """The catalogue is written in English. `in_language` gives it with its texts translated."""

    text_fields = "armies settings former_names"

    edition: str
    entries: Mapping[str, UnitType]
    weapons: Mapping[str, Weapon]
    selectors: Mapping[str, Selector]
    terms: Mapping[tuple[str | None, str], Terms]
    emplacements: Mapping[str, Emplacement]
    special_rules: Mapping[str, SpecialRule]
    rulings: Mapping[str, Ruling]
    general_rules: tuple[Rule, ...]
    sides: Mapping[str, Side] = field(default_factory=dict)
    # These two give a slug's name.
    armies: Mapping[str, str] = field(default_factory=dict)
    settings: Mapping[str, str] = field(default_factory=dict)
    # By army, for the importers: its other names, and parts of its BattleScribe catalogues' names.
    army_aliases: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    army_catalogues: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # Of what has left the catalogue, by model and slug. An option's slug is "UNIT/OPTION".
    former_names: Mapping[tuple[str, str], str] = field(default_factory=dict)
    # All that there are, by language, and the one that this rulebook's texts are from.
    dictionaries: Mapping[str, Dictionary] = field(default_factory=dict)
    dictionary: Dictionary = NO_TRANSLATIONS
    # The English one, if this is a translation.
    original: "Rulebook | None" = field(default=None, repr=False)
    _translated: dict[Dictionary, "Rulebook"] = field(default_factory=dict, init=False, repr=False)
    _platoon_rules: dict[tuple[object, ...], PlatoonRules] = field(
        default_factory=dict, init=False, repr=False
    )

    def __post_init__(self) -> None:
        """Release 1.0.0's arguments have no sides or settings, so those are taken from the rest."""
        if not self.sides:
            terms = self.terms.values()
            settings = [DEFAULT_SETTING, *(each.setting for each in terms)]
            settings += [setting for rule in self._rules for setting in sorted(rule.settings)]
            vars(self).update(
                sides={each.side: self.side(each.side) for each in terms},
                armies={unit.army: unit.army.title() for unit in self.entries.values()},
                settings={slug: slug.title() for slug in settings if slug},
            )

    def in_language(self, language: str | None) -> "Rulebook":
        """In English, if it has no such language."""
        dictionary = self.dictionaries.get(language or "", NO_TRANSLATIONS)
        if dictionary is self.dictionary:
            return self
        known = self.english._translated
        return known.get(dictionary) or known.setdefault(dictionary, self.translated(dictionary))

    def translated(self, dictionary: Dictionary) -> "Rulebook":
        if dictionary is NO_TRANSLATIONS:
            return self.english
        texts = dictionary.translate(self.english)
        return replace(texts, dictionary=dictionary, original=self.english)

    @property
    def version(self) -> str:
        """It changes whenever any of its texts may."""
        return f"{self.edition}-{self.dictionary.language}".removesuffix("-")

    @property
    def english(self) -> "Rulebook":
        """For whatever is stored."""
        return self.original or self

    def in_every_language(self, name: str) -> tuple[str, ...]:
        """A name of the catalogue, English first. An import knows them all."""
        names = [english := in_english(name)]
        for dictionary in self.dictionaries.values():
            if phrase := dictionary.phrases.get(english):
                names += [phrase, *phrase.forms.values()]
        return tuple(dict.fromkeys(names))

    def other_names(self, *names: str) -> tuple[str, ...]:
        """What these are called in the languages that this rulebook is not in."""
        every = [
            each
            for each in (NO_TRANSLATIONS, *self.dictionaries.values())
            if each != self.dictionary
        ]
        others = (each.text(in_english(name)) for name in names for each in every)
        return tuple(other for other in others if other not in names)

    @cached_property
    def unit_types(self) -> Mapping[str, UnitType]:
        """`entries` is its released name."""
        return self.entries

    @cached_property
    def scenarios(self) -> Mapping[str, str]:
        """Slug to name."""
        return {terms.scenario: terms.name for terms in self.terms.values() if terms.scenario}

    @property
    def _rules(self) -> list[Rule]:
        rules = [*self.general_rules]
        for selector in self.selectors.values():
            rules += selector.rules
        for terms in self.terms.values():
            rules += terms.rules
            rules += [rule for platoon in terms.platoons.values() for rule in platoon.rules]
        return rules

    @cached_property
    def options(self) -> Mapping[str, Option]:
        """An option for each slug that any unit can take."""
        own = [option for each in self.unit_types.values() for option in each.options.values()]
        granted = [rule.option for rule in self._rules if rule.option]
        return {option.slug: option for option in reversed(own + granted)}

    @cached_property
    def mounting_options(self) -> frozenset[str]:
        return frozenset(slug for slug, option in self.options.items() if option.mounts)

    @cached_property
    def campaign_units(self) -> frozenset[str]:
        """Those that can be fielded without an army book."""
        slots = [s for each in self.selectors.values() if not each.army for s in each.slots]
        slots += [s for t in self.terms.values() for p in t.platoons.values() for s in p.slots]
        return frozenset(slug for slot in slots for slug in slot.units)

    @cached_property
    def campaign_sides(self) -> frozenset[str]:
        """Those that are in a scenario."""
        return frozenset(side for scenario, side in self.terms if scenario)

    def rules_in(self, *selectors: Selector) -> list[Rule]:
        """The general rules that hold in any of them, then their own, whatever is chosen."""
        general = [rule for rule in self.general_rules if any(map(rule.holds_in, selectors))]
        return general + [rule for selector in selectors for rule in selector.rules]

    def former_name(self, model: str, slug: str) -> str:
        """What this site never had has only its slug."""
        return self.former_names.get((model, slug), slug)

    def emplacement_name(self, slug: str) -> str:
        known = self.emplacements.get(slug)
        return known.name if known else self.former_name("emplacement", slug)

    def special_rule_name(self, slug: str) -> str:
        known = self.special_rules.get(slug)
        return known.name if known else slug

    def scenario_name(self, slug: str) -> str:
        return self.scenarios.get(slug) or self.former_name("scenario", slug)

    def option_name(self, unit: str, slug: str) -> str:
        """Of an option that the unit isn't offered. Units name one slug differently."""
        if name := self.former_names.get(("option", f"{unit}/{slug}")):
            return name
        known = self.options.get(slug)
        return known.name if known else self._former_options.get(slug, slug)

    @cached_property
    def _former_options(self) -> Mapping[str, str]:
        names = self.former_names.items()
        return {s.rpartition("/")[2]: name for (m, s), name in names if m.endswith("option")}

    def side(self, slug: str) -> Side:
        """A stored force or game can outlive its side."""
        return self.sides.get(slug) or Side(
            slug, self.former_names.get(("side", slug), slug.title())
        )

    def sides_of(self, scenario: str | None) -> tuple[str, ...]:
        """A scenario's two sides, or with None, all that have free play."""
        return tuple(side for side in self.sides if (scenario, side) in self.terms)

    def team_platoons(self, scenario: str | None, side: str) -> tuple[str, ...]:
        """Where each side must take several platoons, each has a player: these are the side's."""
        by_side = {
            each: tuple(
                slug
                for slug, platoon in self.terms[scenario, each].platoons.items()
                for _number in range(platoon.min)
            )
            for each in self.sides_of(scenario)
        }
        is_for_teams = all(len(selectors) > 1 for selectors in by_side.values())
        return by_side.get(side, ()) if is_for_teams else ()

    def title_of(self, force: Force) -> str:
        """Without a name, it is worded afresh, so it follows a change of side or scenario."""
        if name := force.name.strip():
            return name
        side = self.side(force.side).name
        if not force.number:
            return gettext("{side} force", side=side)
        game = self.terms_for(force).name
        return gettext("{side} force {number}: {game}", side=side, number=force.number, game=game)

    def rulings_on(self, topic: Topic) -> tuple[str, ...]:
        return tuple(slug for slug, ruling in self.rulings.items() if ruling.topic == topic)

    def terms_for(self, force: Force) -> Terms:
        """A team's platoon has its side's terms, for that one platoon."""
        terms = self._terms_of_side(force)
        if force.team_platoon and (own := terms.platoons.get(force.team_platoon)):
            return replace(terms, platoons={force.team_platoon: replace(own, min=1, max=1)})
        return terms

    def _terms_of_side(self, force: Force) -> Terms:
        """A stored force can outlive its scenario; it then has terms that allow nothing."""
        if terms := self.terms.get((force.scenario, force.side)):
            return terms
        name = self.scenario_name(force.scenario) if force.scenario else _("Free play")
        return Terms(
            scenario=force.scenario,
            side=force.side,
            name=_("{name} (no longer in the catalogue)", name=name),
            source=THE_CATALOGUE,
            default_points=force.points,
        )

    def platoon_rules(self, force: Force, selector: str) -> PlatoonRules:
        terms = self._terms_of_side(force)
        setting = terms.setting or force.setting
        key = (terms.scenario, terms.side, setting, selector)
        if (rules := self._platoon_rules.get(key)) is None:
            known = self.selectors.get(selector) or Selector(
                selector, self.former_name("selector", selector), force.side, THE_CATALOGUE, ()
            )
            rules = self._keep(key, PlatoonRules(known, terms, setting, self.general_rules))
        if force.army_rules and (chosen := rules.choose(force.army_rules)) != rules.chosen:
            return self._platoon_rules.get((key, chosen)) or self._keep(
                (key, chosen),
                PlatoonRules(rules.selector, terms, setting, self.general_rules, chosen),
            )
        return rules

    def _keep(self, key: tuple[object, ...], rules: PlatoonRules) -> PlatoonRules:
        if len(self._platoon_rules) >= MAX_PLATOON_RULES:
            self._platoon_rules.clear()
        self._platoon_rules[key] = rules
        return rules
