"""What is asked of a proposal, beyond what the rules allow."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from ..collection import Collection
from ..preferences import Preferences
from ..resolve import ResolvedPlatoon, ResolvedUnit
from ..rules import Terms
from .builds import Equipment

HISTORICAL, BALANCED = "historical", "balanced"


def never_proposed(terms: Terms, collection: Collection | None) -> frozenset[str]:
    """The units that are legal but weren't there, apart from those that the player owns."""
    owned = collection.counts if collection else {}
    counts_as = collection.counts_as if collection else {}
    avoided = terms.preferences.avoid
    return frozenset(s for s in avoided if s not in owned and counts_as.get(s) not in owned)


@dataclass(frozen=True)
class Wishes:
    """`excluded` units are never proposed. `preferences` give way if they leave points unspent."""

    style: str = BALANCED
    preferences: Preferences = field(default_factory=Preferences)
    excluded: frozenset[str] = frozenset()
    collection: Collection | None = None
    # The ids of units whose men and options must stay as they are.
    locked: frozenset[str] = frozenset()
    # From a shortlist: the unit that most of a slot should be, and the units that are not on it.
    main: frozenset[str] = frozenset()
    passed_over: frozenset[str] = frozenset()
    unusual: frozenset[str] = frozenset()

    @classmethod
    def of(
        cls,
        terms: Terms,
        style: str,
        collection: Collection | None,
        exclude: Iterable[str] = (),
        locked: Iterable[str] = (),
    ) -> "Wishes":
        """The historical style is the balanced one, with the terms' own preferences on top."""
        preferences = replace(terms.preferences, avoid=frozenset())
        if style == HISTORICAL and (historical := terms.historical):
            preferences = Preferences(
                first=preferences.first + historical.first,
                prefer=preferences.prefer | historical.prefer,
                avoid=historical.avoid,
                options={**preferences.options, **historical.options},
                rides={**preferences.rides, **historical.rides},
                squad_men=historical.squad_men or preferences.squad_men,
                dug_in=preferences.dug_in or historical.dug_in,
            )
        excluded = never_proposed(terms, collection).union(exclude)
        style = BALANCED if style == HISTORICAL else style
        return cls(style, preferences, excluded, collection, frozenset(locked))

    @property
    def relaxed(self) -> "Wishes":
        """Without the preferences that could keep a force from spending its points.

        The unusual units are allowed only after those that were passed over.
        """
        kept = self.preferences
        return replace(
            self,
            preferences=Preferences(kept.first, kept.prefer, rides=kept.rides),
            passed_over=frozenset(),
            unusual=self.unusual if self.passed_over else frozenset(),
        )

    @cached_property
    def left_out(self) -> frozenset[str]:
        """Even of the cheapest force that an attempt starts from."""
        return self.excluded | self.passed_over | self.unusual

    @cached_property
    def unwanted(self) -> frozenset[str]:
        return self.left_out | self.preferences.avoid

    @cached_property
    def equipment(self) -> Equipment:
        return Equipment(tuple(self.preferences.options.items()), self.preferences.squad_men)

    def rides_of(self, platoon: ResolvedPlatoon, rider: ResolvedUnit) -> tuple[str, ...]:
        """The vehicles that it should ride in. Empty if any will do."""
        if rider.unit_type.kind != "squad":
            return ()
        return self.preferences.rides.get(platoon.platoon.selector, ())
