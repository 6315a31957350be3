"""A side's force for one firefight: what it retained, what it bought, and where each starts."""

from dataclasses import dataclass, replace
from typing import Any

from armies.engine.document import DocumentError, Fault
from armies.engine.translation import Text, gettext_lazy as _, ngettext_lazy
from armies.engine.verdict import Problem

from . import rules
from .chart import ReinforcementGroup, SideAllowance

MAX_BOUGHT = 60
CREWED = "crewed"
# A vehicle's state as it starts (rule 42): its label, and its words within a unit's orders.
STARTS = {
    CREWED: (_("Crewed and armed"), None),
    "abandoned": (_("Abandoned"), _("abandoned")),
    "stripped": (_("Weapons removed"), _("weapons removed")),
    "abandoned-stripped": (_("Abandoned, weapons removed"), _("abandoned, weapons removed")),
}


def area_name(area: str) -> Text:
    if area in rules.CENTRES:
        hexes = rules.area_hexes(rules.CENTRES[area])
        return _("Area {area} ({first}–{last})", area=area, first=hexes[0], last=hexes[-1])
    names = {rules.ON_MAP: _("On the map"), rules.RESERVE: _("Kept off the map")}
    return names.get(area, _("Area {area}", area=area))


@dataclass(frozen=True, slots=True)
class UnitOrders:
    """A side's orders for one unit. `held` of its B1-bis stay off the map."""

    unit: str
    group: str = ""
    area: str = rules.ON_MAP
    start: str = CREWED
    held: int = 0


@dataclass(frozen=True, slots=True)
class Purchase:
    """`retained` has the orders of every unit that is not in `bought`."""

    bought: tuple[UnitOrders, ...] = ()
    retained: tuple[UnitOrders, ...] = ()
    fanatic: bool = False

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Purchase":
        bought = tuple(UnitOrders(**orders) for orders in data["bought"])
        retained = tuple(UnitOrders(**orders) for orders in data["retained"])
        return cls(bought, retained, data["fanatic"])

    def buy(self, key: str, **orders: Any) -> "Purchase":
        """The new unit's id is the purchase's `key` and the next number."""
        if len(self.bought) == MAX_BOUGHT:
            message = _("The limit is {limit} groups in one firefight.", limit=MAX_BOUGHT)
            raise DocumentError(Fault("bought", message))
        last = int(self.bought[-1].unit.rpartition("-")[2]) if self.bought else 0
        return replace(self, bought=(*self.bought, UnitOrders(f"{key}-{last + 1}", **orders)))

    def remove(self, unit: str) -> "Purchase":
        return replace(self, bought=tuple(each for each in self.bought if each.unit != unit))

    def order(self, unit: str, **orders: Any) -> "Purchase":
        if any(each.unit == unit for each in self.bought):
            bought = (
                replace(each, **orders) if each.unit == unit else each for each in self.bought
            )
            return replace(self, bought=tuple(bought))
        others = (each for each in self.retained if each.unit != unit)
        return replace(self, retained=(*others, UnitOrders(unit, **orders)))


@dataclass(frozen=True, slots=True)
class CampaignUnit:
    """A group once bought, with what the campaign has done to it."""

    id: str
    group: ReinforcementGroup
    name: str
    b1_bis_lost: int = 0
    charges_used: int = 0
    notes: tuple[Text, ...] = ()

    def __str__(self) -> str:
        return self.name

    @property
    def b1_bis(self) -> int:
        return max(self.group.b1_bis - self.b1_bis_lost, 0)

    @property
    def no_tanks_left(self) -> bool:
        return bool(self.group.b1_bis) and not self.b1_bis

    @property
    def pioniers(self) -> int:
        return max(self.group.pioniers - self.charges_used, 0)

    @property
    def details(self) -> list[Text]:
        """Rule 47: a Pionier Pz 1 that has used its charge is a Pz 1B for good."""
        tanks = (
            (_("{count}× B1-bis"), self.b1_bis),
            (_("{count}× Pionier Pz 1"), self.pioniers),
            (_("{count}× Pz 1B"), self.charges_used),
        )
        return [*(text.format(count=count) for text, count in tanks if count), *self.notes]


@dataclass(frozen=True, slots=True)
class Deployment:
    """A unit in one firefight. One that is `given` is of the initial order of battle."""

    unit: CampaignUnit
    orders: UnitOrders
    retained: bool
    given: bool = False

    @property
    def price(self) -> int:
        return 0 if self.retained else self.unit.group.price(self.orders.area)

    @property
    def fights(self) -> bool:
        return self.orders.area != rules.RESERVE

    @property
    def b1_bis_used(self) -> int:
        return max(self.unit.b1_bis - self.orders.held, 0) if self.fights else 0

    @property
    def summary(self) -> str:
        parts = [area_name(self.orders.area), STARTS[self.orders.start][1]]
        if self.fights and (held := self.orders.held):
            parts.append(ngettext_lazy("{count} B1-bis kept off", "{count} B1-bis kept off", held))
        return ", ".join(str(part) for part in parts if part)


@dataclass(frozen=True, slots=True)
class CampaignForce:
    """`unlisted` were bought from groups that a correction has since taken off the chart."""

    date: str
    allowance: SideAllowance
    purchase: Purchase
    units: tuple[Deployment, ...]
    withdrawn: tuple[CampaignUnit, ...]
    unlisted: tuple[UnitOrders, ...]
    problems: tuple[Problem, ...] = ()

    @property
    def side(self) -> str:
        return self.allowance.side

    @property
    def over(self) -> int:
        return max(-self.left, 0)

    @property
    def spent(self) -> int:
        return sum(deployment.price for deployment in self.units)

    @property
    def left(self) -> int:
        return self.allowance.cp - self.spent

    @property
    def b1_bis(self) -> int:
        return sum(deployment.b1_bis_used for deployment in self.units)

    @property
    def legal(self) -> bool:
        return not self.problems
