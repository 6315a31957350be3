"""Everything that can be wrong with well-formed fixtures, found before a row is written."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from django.core.exceptions import NON_FIELD_ERRORS, ValidationError

from armies import models
from armies.models.fields import not_among, target_of

from ..common.fixtures.errors import CatalogueError, FixturePath
from .additions import shipped_slugs
from .drafts import DraftRow
from .preferences import FIELDS, slugs_in, unknown_slugs


def check(drafts: list[DraftRow]) -> None:
    checker = _Checker(drafts)
    # Each step relies on the one before.
    for step in (checker.references, checker.rows, checker.groups, checker.preferences):
        step()
        if checker.faults:
            raise CatalogueError(*checker.faults)


class _Checker:
    def __init__(self, drafts: list[DraftRow]) -> None:
        self.faults: list[str] = []
        self.everything = [member for draft in drafts for member in draft.with_parts()]
        self.listings: dict[type[models.Listing], dict[str, DraftRow]] = defaultdict(dict)
        for draft in drafts:
            first = self.listings[type(draft.row)].setdefault(draft.row.pk, draft)
            if first is not draft:
                self.faults.append(f"{draft.place}: This is already in {first.place.file}.")

    def references(self) -> None:
        for draft in self.everything:
            for field, model, slug in draft.references():
                known = self.listings[model]
                if slug in known:
                    if field.is_relation and not field.many_to_many:
                        # So that a model's checks read the fixture's row, not the database's.
                        setattr(draft.row, field.name, known[slug].row)
                elif field.is_relation:
                    message = f"There is no {model._meta.verbose_name} “{slug}”."
                    self.faults += draft.place_of(field.name).unknown(message, slug, known).faults
                else:
                    self.faults.append(f"{draft.place_of(field.name)}: {not_among(slug, known)}")

    def rows(self) -> None:
        for draft in self.everything:
            with self._at(draft.place):
                # References are already checked, and Django would look for them in the database.
                fields = draft.row._meta.fields
                draft.row.clean_fields(exclude=[f.name for f in fields if target_of(f)])
                draft.row.clean()
                draft.row.check_links(draft.row.links)

    def groups(self) -> None:
        for listings in self.listings.values():
            group = list(listings.values())
            self._together(group, group[-1].place)
        for draft in self.everything:
            for name, group in draft.parts.items():
                self._together(group, draft.place / name)
            for slot in draft.parts.get("slots", ()):
                self._slot(slot, draft.row)

    def preferences(self) -> None:
        known = slugs_in(lambda model: [d.row for d in self.everything if type(d.row) is model])
        # A host's own files may lack a unit that the shipped preferences name.
        excused = cache(shipped_slugs)
        for draft in self.listings[models.Terms].values():
            for name in FIELDS:
                data = getattr(draft.row, name)
                self.faults += unknown_slugs(data, draft.place / name, known, excused)

    def _together(self, group: list[DraftRow], place: FixturePath) -> None:
        if group:
            with self._at(place):
                group[0].row.check_together([(draft.row, draft.row.links) for draft in group])

    def _slot(self, slot: DraftRow, owner: models.Row) -> None:
        changeable = {}
        if isinstance(owner, models.PlatoonTerms):
            selector = self.listings[models.Selector][owner.selector_id]
            changeable = {
                base.row.slug: base.row.links["units"] for base in selector.parts["slots"]
            }
        with self._at(slot.place):
            slot.row.check_change(changeable)
        for cap in slot.parts["caps"]:
            with self._at(cap.place):
                cap.row.check_in([*slot.row.links["units"], *changeable.get(slot.row.slug, ())])

    @contextmanager
    def _at(self, place: FixturePath) -> Iterator[None]:
        try:
            yield
        except ValidationError as error:
            for field, errors in error.update_error_dict({}).items():
                where = place if field == NON_FIELD_ERRORS else place / field
                self.faults += [f"{where}: {text}" for text in ValidationError(errors).messages]
