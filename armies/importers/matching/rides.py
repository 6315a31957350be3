"""Gives the matched units their ids, and puts them in the vehicles that the list names."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from ...engine.document.errors import printable
from ...engine.force import Unit, fresh_ids
from ...engine.resolve import ResolvedUnit, resolve_unit
from ...engine.translation import Message, gettext_lazy as _
from ...engine.transport import Load
from ..draft import DraftUnit
from ..limits import check_counts
from ..names.languages import for_reader
from ..names.spelling import key_of
from .platoons import PlatoonPlan, PlatoonPlanner
from .prices import list_prices
from .units import MatchedLine, look_up


@dataclass(slots=True, eq=False)
class PlacedLine:
    """A line's units, in the force. `added` is the line of the vehicles bought to carry them."""

    matched: MatchedLine
    platoon: int
    units: list[Unit]
    notes: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    added: "PlacedLine | None" = None
    settled_price: int | None = None

    @property
    def draft(self) -> DraftUnit:
        return self.matched.draft

    @property
    def points(self) -> int:
        return self.matched.points * len(self.units)

    @property
    def list_prices(self) -> list[int]:
        rides = [self.added.points] if self.added and not self.added.list_prices else []
        return list_prices(self.draft, rides, len(self.units))

    @property
    def list_price(self) -> int:
        """Unless the total settles it, the list means the price that is nearest to ours."""
        if self.settled_price is not None:
            return self.settled_price
        return min(self.list_prices or [self.points], key=lambda price: abs(price - self.points))

    def fault(self, sentence: Message, text: str = "", **values: str) -> None:
        self.faults.append(str(sentence.format(text=printable(text), **values)))


class RideAssigner:
    def __init__(
        self, planner: PlatoonPlanner, plans: Sequence[PlatoonPlan], chosen: Mapping[int, str]
    ) -> None:
        self.planner, self.plans, self.chosen = planner, plans, chosen
        self.rulebook = planner.rulebook
        self.lines = [
            PlacedLine(matched, index, [matched.unit] * matched.draft.copies)
            for index, plan in enumerate(plans)
            for matched in (planner.matched(line, plan.selector) for line in plan.lines)
        ]
        self.by_id: dict[str, PlacedLine] = {}
        self.loads: dict[str, Load] = {}
        self.count = sum(len(line.units) for line in self.lines)

    def place(self) -> list[PlacedLine]:
        fresh = self._give_ids()
        for line in self.lines:
            if line.draft.rides_in:
                self._ride_by_id(line)
        for line in self.lines:
            if line.draft.vehicle and not line.draft.rides_in:
                self._ride_by_name(line, line.draft.vehicle, fresh)
        return [each for line in self.lines for each in (line, line.added) if each]

    def _give_ids(self) -> Iterator[str]:
        """A unit without an id is numbered by its place, as the text export expects."""
        for line in self.lines:
            if (id := line.draft.id) and self.by_id.setdefault(id, line) is line:
                line.units[0] = replace(line.units[0], id=id)
            elif id:
                line.fault(_("Another unit has the id “{text}”, so this has a new one."), id)
        places = [(line, index) for line in self.lines for index in range(len(line.units))]
        fresh = fresh_ids(chain(self.by_id, [f"u{len(places)}"]))
        for number, (line, index) in enumerate(places, 1):
            if not line.units[index].id:
                id = next(fresh) if f"u{number}" in self.by_id else f"u{number}"
                line.units[index] = replace(line.units[index], id=id)
        return fresh

    def _ride_by_id(self, line: PlacedLine) -> None:
        id, written = line.draft.rides_in, line.draft.vehicle
        if not (vehicle := self.by_id.get(id)):
            line.fault(_("No unit has the id “{text}”, so this one is on foot."), id)
            return
        for index in range(len(line.units)):
            self._board(line, index, vehicle.units[0])
        unit_type = self.rulebook.unit_types.get(vehicle.matched.unit.slug)
        name = written.name if written else ""
        names = self.rulebook.english.in_every_language(unit_type.name) if unit_type else ()
        if name and names and key_of(name) not in map(key_of, names):
            remark = _("It rides in the {vehicle}, which has the id “{id}”, and not in “{text}”.")
            line.fault(remark, name, vehicle=for_reader(self.rulebook, names[0]), id=printable(id))

    def _ride_by_name(self, line: PlacedLine, written: DraftUnit, fresh: Iterator[str]) -> None:
        """In a listed vehicle that has room or, failing that, in one that is added for it."""
        key = len(self.lines) + line.matched.line.key
        wanted = look_up(self.rulebook, key, replace(written, copies=1), self.chosen.get(key))
        matched = self.planner.matched(wanted, self.plans[line.platoon].selector)
        slugs, name = wanted.found.slugs, key_of(written.name)
        its_own = wanted.chosen or written.correction or written.options or written.quality
        listed = [
            unit
            for other in self.lines
            if other.platoon == line.platoon and other is not line and not its_own
            for unit in other.units
            if unit.slug in slugs or (name and key_of(unit.name) == name)
        ]
        unit_type = self.rulebook.unit_types.get(matched.unit.slug)
        is_vehicle = unit_type and unit_type.is_vehicle
        if not (listed or wanted.chosen or is_vehicle or written.file_price):
            remark = _("“{text}” is no vehicle that Rivoli knows, so it is on foot.")
            line.fault(remark, written.source)
            return
        added = PlacedLine(matched, line.platoon, [])
        added.notes.append(str(_("It was added as the transport that this line names.")))

        def add() -> Unit:
            self.count += 1
            check_counts(units=self.count)
            added.units.append(replace(matched.unit, id=next(fresh)))
            return added.units[-1]

        written_count = written.copies if written.copies > 1 and not listed else 0
        chosen_count = (written.correction and written.correction.copies) or written_count
        for _each in range(chosen_count):
            add()
        for index, unit in enumerate(line.units):
            rider = self._resolved(unit, line)
            is_shared = chosen_count or (written.copies == 1 and not _plural(written.name))
            shared = added.units if is_shared else []
            free = sorted((*listed, *shared), key=lambda unit: unit.id in self.loads)
            vehicle = next((v for v in free if self._has_room(v, rider)), None)
            if vehicle is None:
                vehicle = free[0] if chosen_count or (listed and not slugs) else add()
            self._board(line, index, vehicle)
        if added.units:
            line.added = added
        if any(unit.rides_in == vehicle.id for unit in line.units for vehicle in listed):
            remark = _("Its transport was taken to be the “{text}” on another line.")
            line.notes.append(str(remark.format(text=printable(written.name))))

    def _board(self, line: PlacedLine, index: int, vehicle: Unit) -> None:
        line.units[index] = replace(line.units[index], rides_in=vehicle.id)
        load = self.loads.setdefault(vehicle.id, Load(self._resolved(vehicle, line), []))
        load.riders.append(self._resolved(line.units[index], line))

    def _has_room(self, vehicle: Unit, rider: ResolvedUnit) -> bool:
        """An empty vehicle is taken at the player's word: the verdict says if it is too small."""
        load = self.loads.get(vehicle.id)
        return load is None or (load.vehicle.listed and load.has_room_for(rider))

    def _resolved(self, unit: Unit, line: PlacedLine) -> ResolvedUnit:
        rules = self.rulebook.platoon_rules(self.planner.force, self.plans[line.platoon].selector)
        return resolve_unit(self.rulebook, rules, unit, line.platoon)


def _plural(name: str) -> bool:
    return name.lower().endswith("s") and not name.lower().endswith("bus")
