"""What a click on the collection's page does. Each names the state that it wants."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.http import Http404

from ...common.conflicts import refuse_if_stale
from ...common.tables import whole_number
from ...engine.collection import Collection, listed, name_of
from ...engine.collection.document import read_collection
from ...engine.collection.editing import with_counts, with_stand_ins
from ...engine.collection.items import split
from ...engine.collection.wording import bad_count, stand_in_sentence
from ...engine.document import DocumentError, Fault, limits
from ...engine.rulebook import Rulebook
from ...engine.translation import gettext as _
from ...models import Owner
from ...services import collections, forces, rates
from ...web.visitors import Visitor, own_force


@dataclass(frozen=True)
class Click:
    """Each action gives a sentence for the player, or raises DocumentError or StaleError."""

    rulebook: Rulebook
    visitor: Visitor

    def set_count(self) -> str:
        army, weapon = split(self._field("item"))
        given: Any = {"figures": {army: {weapon: 1}}} if weapon else {"models": {army: 1}}
        [item] = self._read(given).counts
        typed = self._field("count").strip()
        count = whole_number(typed or "0")
        if count is None or count > limits.COUNT:
            raise DocumentError(Fault("", bad_count(self.rulebook, item, typed)))
        with collections.locked(owner_to_save(self.visitor)) as saved:
            # A retry finds its count already there.
            if saved.collection.counts.get(item, 0) != count:
                stale = _(
                    "Your collection was changed in another tab or on another device, so this "
                    "page now shows that. Check the count for {name}.",
                    name=name_of(self.rulebook, item),
                )
                refuse_if_stale(
                    self.visitor.request.POST.get("revision"), str(saved.revision), stale
                )
                collections.save(saved, with_counts(saved.collection, {item: count}))
        return ""

    def add_stand_in(self) -> str:
        chosen = self._read({"counts_as": {self._field("unit"): self._field("model")}}).counts_as
        [(unit, model)] = chosen.items()
        self._change_stand_ins(chosen)
        return stand_in_sentence(self.rulebook, unit, model)

    def remove_stand_in(self) -> str:
        if self.visitor.owner:
            self._change_stand_ins({self._field("unit"): ""})
        return ""

    def add_force(self) -> str:
        try:
            saved = own_force(self.visitor.request, UUID(self._field("force")), or_deleted=True)
        except (ValueError, Http404):
            raise DocumentError(Fault("", _("This browser has no such force."))) from None
        title = forces.title_of(saved)
        if added := collections.add_force(self.rulebook, saved.owner, saved.force):
            items = listed(self.rulebook, added)
            return _("Added what {title} needs: {items}.", title=title, items=items)
        return _("You already have all that {title} needs.", title=title)

    def switch(self) -> str:
        collections.set_in_use(owner_to_save(self.visitor), self._field("on") == "1")
        return ""

    def _field(self, name: str) -> str:
        return self.visitor.request.POST.get(name, "")

    def _read(self, part: Any) -> Collection:
        had = collections.collection_of(self.visitor.owner)
        return read_collection(self.rulebook, part, keeping=had)

    def _change_stand_ins(self, models: Mapping[str, str]) -> None:
        with collections.locked(owner_to_save(self.visitor)) as saved:
            collections.save(saved, with_stand_ins(saved.collection, models))


ACTIONS: dict[str, Callable[[Click], str]] = {
    action.__name__: action
    for action in (
        Click.set_count,
        Click.add_stand_in,
        Click.remove_stand_in,
        Click.add_force,
        Click.switch,
    )
}


def owner_to_save(visitor: Visitor) -> Owner:
    rates.spend(visitor.request, rates.CREATING, when=visitor.owner is None)
    return visitor.get_or_create_owner()
