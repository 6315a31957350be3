"""A selector as it stands in one scenario and setting, and what it offers each unit."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from .catalogue import Option, UnitType, options_at
from .grammar import in_english
from .origins import SHIPPED
from .rules import Rule, Selector, Slot, Terms
from .vocabulary import QUALITIES, TOWS, TRANSPORTS, RuleKind


@dataclass(frozen=True, slots=True)
class Offer:
    """Everything that the rules say about one unit type in one platoon.

    `fills` is its `slot`, unless a rule bars it. It `carries` or `tows` if it is among the
    platoon's transports or tows, and then `takes_riders`.

    Where men or options differ by quality, `at` gives the offer for one, and a resolved unit has
    that.
    """

    unit_type: UnitType
    slot: Slot | None
    fills: Slot | None
    barred_by: Rule | None
    qualities: tuple[str, ...]
    quality_rule: Rule | None
    options: Mapping[str, Option]
    mount_rules: tuple[Rule, ...]
    special: tuple[Rule, ...]
    carries: bool
    tows: bool
    takes_riders: bool

    @property
    def entry(self) -> UnitType:
        """The released name of `unit_type`."""
        return self.unit_type

    grants: Mapping[str, Rule]
    free_rule: Rule | None = None
    price_rule: Rule | None = None
    by_quality: "dict[str, Offer]" = field(default_factory=dict, compare=False, repr=False)

    def at(self, quality: str) -> "Offer":
        return self.by_quality.get(quality, self)

    @property
    def available(self) -> bool:
        return bool(self.fills and self.qualities)

    @property
    def starting_quality(self) -> str:
        default = self.unit_type.default_quality
        return default if default in self.qualities or not self.qualities else self.qualities[0]

    @property
    def starting_price(self) -> int:
        return self.at(quality := self.starting_quality).unit_type.cost[quality]


class PlatoonRules:
    """General rules, then the selector's, then the scenario's. In a collision the last wins.

    `army_rules` are those that the force has chosen. `chosen` are those that then hold here.
    """

    def __init__(
        self,
        selector: Selector,
        terms: Terms,
        setting: str,
        general: tuple[Rule, ...],
        army_rules: tuple[str, ...] = (),
    ) -> None:
        own = terms.platoons.get(selector.slug)
        self.selector = selector
        self.slots = _merge_slots(selector.slots, own.slots if own else ())
        # What a scenario demands of the whole force is counted once, not in each platoon.
        side_wide = [r for r in terms.rules if r.kind not in (RuleKind.REQUIRE, RuleKind.SUGGEST)]
        ordered = (*side_wide, *(own.rules if own else ()))
        general = tuple(rule for rule in general if rule.holds_in(selector))
        every = (*general, *_unless_lifted(selector.rules, ordered), *ordered)
        self.depends_on_setting = any(rule.settings for rule in every)
        in_setting = [rule for rule in every if not rule.settings or setting in rule.settings]
        self._choices = [rule for rule in in_setting if rule.kind == RuleKind.CHOICE]
        self.chosen = self.choose(army_rules)
        self.rules = tuple(r for r in in_setting if not r.if_chosen or r.if_chosen in self.chosen)
        self._by_kind = {kind: [r for r in self.rules if r.kind == kind] for kind in RuleKind}
        # The rules that let only so many units have a quality, or an option.
        self.shared_limits = [
            *self.of_kind(RuleKind.QUALITY_LIMIT),
            *(r for r in self.of_kind(RuleKind.GRANT) if r.option and r.count is not None),
            *(r for r in self.of_kind(RuleKind.OPTION_LIMIT) if r.count),
        ]
        # The options that some unit must have.
        self.required_options = [rule for rule in self.of_kind(RuleKind.GRANT) if rule.min]
        self.has_army_rules = bool(self._choices or self.of_kind(RuleKind.FREE))
        self._offers: dict[str, Offer] = {}

    def choose(self, army_rules: tuple[str, ...]) -> tuple[str, ...]:
        """For each choice, the first of these that it offers, or else its default."""
        chosen: list[str] = []
        for rule in sorted(self._choices, key=lambda rule: bool(rule.if_chosen)):
            if not rule.if_chosen or rule.if_chosen in chosen:
                chosen.append(next((s for s in army_rules if s in rule.choices), rule.special_rule))
        return tuple(filter(None, chosen))

    def of_kind(self, kind: RuleKind) -> list[Rule]:
        return self._by_kind[kind]

    def offer(self, unit_type: UnitType) -> Offer:
        if unit_type.slug not in self._offers:
            self._offers[unit_type.slug] = self.uncached_offer(unit_type)
        return self._offers[unit_type.slug]

    def offers(self, unit_types: Mapping[str, UnitType]) -> list[Offer]:
        """One for each unit type in the slots, barred or not."""
        slugs = dict.fromkeys(slug for slot in self.slots.values() for slug in slot.units)
        return [self.offer(unit_types[slug]) for slug in slugs]

    def uncached_offer(self, unit_type: UnitType) -> Offer:
        def matching(*kinds: RuleKind) -> list[Rule]:
            rules = self._by_kind[kinds[0]] if len(kinds) == 1 else self.rules
            return [rule for rule in rules if rule.kind in kinds and rule.matches(unit_type)]

        if price_rule := _last(matching(RuleKind.PRICE)):
            unit_type = _repriced(unit_type, price_rule)
        if lifted := {rule.special_rule for rule in matching(RuleKind.BAR_SPECIAL)}:
            kept = tuple(slug for slug in unit_type.special_rules if slug not in lifted)
            unit_type = replace(unit_type, special_rules=kept)
        slots = {slug: slot for slug, slot in self.slots.items() if unit_type.slug in slot.units}
        slot = next(iter(slots.values()), None)
        barred_by = _last(matching(RuleKind.BAR, RuleKind.BAR_SUPPORT))
        quality_rule = _last(matching(RuleKind.QUALITY))
        allowed = quality_rule.qualities if quality_rule else QUALITIES
        grants = {
            rule.option.slug: rule
            for rule in matching(RuleKind.GRANT)
            if rule.option and rule.option.slug not in unit_type.options
        }
        barred = {slug for rule in matching(RuleKind.BAR_OPTION) for slug in rule.options}
        options = {**unit_type.options, **{s: r.option for s, r in grants.items() if r.option}}
        for rule in (rule for rule in matching(RuleKind.OPTION_LIMIT) if not rule.count):
            options |= {s: options[s].at_most(rule.max or 0) for s in rule.options if s in options}
        # Where only one man comes with a weapon, he is the leader, and no option takes him.
        if len(own := [each.weapon for each in unit_type.weapons if each.instead]) > 1:
            options |= {
                slug: replace(option, had_by=own.count(option.weapon))
                for slug, option in options.items()
                if option.takes and option.weapon in own
            }
        offer = Offer(
            unit_type=unit_type,
            slot=slot,
            fills=None if barred_by else slot,
            barred_by=barred_by,
            qualities=tuple(q for q in QUALITIES if q in unit_type.cost and q in allowed),
            quality_rule=quality_rule,
            options={slug: option for slug, option in options.items() if slug not in barred},
            mount_rules=tuple(matching(RuleKind.MOUNT)) if unit_type.is_troops else (),
            special=tuple(matching(RuleKind.SPECIAL)),
            carries=TRANSPORTS in slots,
            tows=TOWS in slots,
            takes_riders=TRANSPORTS in slots or TOWS in slots,
            grants={slug: rule for slug, rule in grants.items() if slug not in barred},
            free_rule=_last(matching(RuleKind.FREE)),
            price_rule=price_rule,
        )
        if unit_type.men_by_quality or any(option.by_quality for option in options.values()):
            offer.by_quality.update({quality: _at(offer, quality) for quality in unit_type.cost})
        return offer


def shared_defaults(platoons: Iterable[PlatoonRules]) -> list[str]:
    """Where platoons' defaults for one choice differ: the first rule that all of them offer."""
    by_text: dict[str, list[Rule]] = {}
    for rule in (rule for each in platoons for rule in each.of_kind(RuleKind.CHOICE)):
        by_text.setdefault(in_english(rule.text), []).append(rule)
    shared = []
    for rules in (rules for rules in by_text.values() if len({r.special_rule for r in rules}) > 1):
        shared += [s for s in rules[0].choices if all(s in rule.choices for rule in rules)][:1]
    return shared


def _repriced(unit_type: UnitType, rule: Rule) -> UnitType:
    cost, extra_man = {**unit_type.cost, **rule.cost}, {**unit_type.extra_man, **rule.extra_man}
    in_order = {quality: cost[quality] for quality in QUALITIES if quality in cost}
    return replace(unit_type, cost=in_order, extra_man=extra_man)


def _at(offer: Offer, quality: str) -> Offer:
    options = options_at(offer.options, quality)
    grants = {slug: rule for slug, rule in offer.grants.items() if slug in options}
    return replace(offer, unit_type=offer.unit_type.at(quality), options=options, grants=grants)


def _last(rules: list[Rule]) -> Rule | None:
    return rules[-1] if rules else None


def _unless_lifted(rules: Iterable[Rule], orders: Iterable[Rule]) -> Iterable[Rule]:
    """A scenario's order to start mounted lifts a selector's limit of half."""
    if any(order.kind == RuleKind.MOUNT for order in orders):
        return [rule for rule in rules if rule.kind != RuleKind.MOUNT_HALF]
    return rules


def _merge_slots(slots: Iterable[Slot], changes: Iterable[Slot]) -> dict[str, Slot]:
    """A scenario's slot brings its own limits, and adds its units to the selector's."""
    merged = {slot.slug: slot for slot in slots}
    for change in changes:
        base = merged.get(change.slug)
        merged[change.slug] = change if base is None else replace(
            base,
            min=change.min,
            max=change.max,
            units=tuple(dict.fromkeys(base.units + change.units)),
            caps={**base.caps, **change.caps},
            source=change.source,
            origin=base.origin if change.origin == SHIPPED else change.origin,
            rulings=base.rulings + change.rulings,
        )  # fmt: skip
    return dict(sorted(merged.items(), key=lambda item: item[0] in (TRANSPORTS, TOWS)))
