"""A collection as CSV, out and in: a row for each kind of miniature, by name or by slug."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain

from django.utils import translation

from ..common import heavy
from ..common.languages import ENGLISH
from ..common.tables import CsvRow, from_cell, read_table, table_text, whole_number, write_table
from ..engine import words
from ..engine.catalogue import UnitType
from ..engine.collection import MOTORCYCLE, OTHER, Collection, is_model, name_of
from ..engine.collection.document import NOT_A_MODEL, collection_tables, read_collection
from ..engine.collection.editing import with_counts, with_stand_ins
from ..engine.collection.items import figure, split
from ..engine.collection.weapons import weapons_held_by
from ..engine.collection.wording import bad_count, full_name
from ..engine.document import DocumentError, Fault, limits
from ..engine.document.errors import quoted
from ..engine.document.fields import unknown
from ..engine.rulebook import Rulebook
from ..engine.translation import Text, gettext as _, gettext_lazy, pgettext_lazy
from .names.languages import for_text
from .names.scopes import Scope
from .names.spelling import key_of
from .names.units import unit_names
from .names.vocabulary import BY_LANGUAGE, export_words, merged, written_in

TITLES = (
    pgettext_lazy("export", "Army"),
    pgettext_lazy("export", "Item"),
    pgettext_lazy("export", "Count"),
    pgettext_lazy("export", "Fielded with"),
)
HEADERS = {
    name: (*export_words(name.capitalize()), *others)
    for name, others in merged("collection", BY_LANGUAGE).items()
}
# The items that the catalogue has no name for.
OWN_NAMES = {
    OTHER: pgettext_lazy("export", "Other"),
    MOTORCYCLE: pgettext_lazy("export", "Motorcycle"),
}
AMBIGUOUS = gettext_lazy("{word} could be {choices}.")


@dataclass(frozen=True, slots=True)
class Skipped:
    line: int
    text: str
    reason: str


@dataclass
class ImportedCollection:
    """`counts` has the file's zeros too, as they take something away.

    `ignored` are the titles of columns that have something in them, but mean nothing here.
    """

    counts: Counter[str] = field(default_factory=Counter)
    counts_as: dict[str, str] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)
    ignored: set[str] = field(default_factory=set)

    def over(self, collection: Collection) -> Collection:
        """What the file doesn't mention stays as it is."""
        return with_stand_ins(with_counts(collection, self.counts), self.counts_as)


def collection_csv(rulebook: Rulebook, collection: Collection) -> str:
    titles = [*map(str, TITLES)]
    scope, rows = for_text(rulebook, ";".join(titles)), []
    with written_in(scope.dictionaries):
        names = _Names(rulebook, scope, collection)
        for item in dict.fromkeys([*collection.counts, *collection.counts_as]):
            army, model = names.army_of(item), collection.counts_as.get(item)
            count, name = collection.counts.get(item, 0), names.written(item, army)
            rows.append((army, name, count, model and names.written(model, army)))
    return write_table([titles, *sorted(rows, key=lambda row: row[0])])


def read_collection_csv(rulebook: Rulebook, raw: bytes, keeping: Collection) -> ImportedCollection:
    """Raises FileError. A bad row is skipped whole, and two rows for one thing are added up.

    It may name what has left the catalogue, if `keeping` has that.
    """
    text, imported = table_text(raw, HEADERS), ImportedCollection()
    scope = for_text(rulebook, text)
    with written_in(scope.dictionaries):
        names = _Names(rulebook, scope, keeping)
        for row in read_table(text.encode(), HEADERS, required=("item", "count")).rows:
            heavy.check()
            imported.ignored.update(title for title, _cell in row.others if title)
            try:
                _read_row(names, row, imported)
            except DocumentError as error:
                imported.skipped.append(Skipped(row.line, row.text, error.faults[0].message))
    return imported


def _read_row(names: "_Names", row: CsvRow, imported: ImportedCollection) -> None:
    rulebook, cells = names.rulebook, {key: from_cell(cell) for key, cell in row.cells.items()}
    army, typed, stand_in = cells["army"], cells["count"], cells["fielded with"]
    item = names.item(cells["slug"] or cells["item"], army)
    count = whole_number(typed)
    if (typed or not stand_in) and (count is None or count > limits.COUNT):
        raise _refusal(bad_count(rulebook, item, typed))
    if imported.counts[item] + (count or 0) > limits.COUNT:
        raise _refusal(bad_count(rulebook, item, str(imported.counts[item] + (count or 0))))
    if stand_in:
        model = names.item(stand_in, army)
        if split(item)[1] or split(model)[1]:
            raise _refusal(_("Only a team, gun or vehicle can be fielded with another's model."))
        read_collection(rulebook, {"counts_as": {item: model}}, names.keeping)
        if imported.counts_as.setdefault(item, model) != model:
            name = full_name(rulebook, item)
            raise _refusal(_("An earlier line fields {name} with another model.", name=name))
    if count is not None:
        imported.counts[item] += count


class _Names:
    """From a row's words to an item, and back. `scope` has the names in the file's languages."""

    def __init__(self, rulebook: Rulebook, scope: Scope, keeping: Collection) -> None:
        self.rulebook, self.scope, self.keeping = rulebook, scope, keeping
        self.tables = collection_tables(rulebook, keeping)
        self.held = {army: weapons_held_by(rulebook, army) for army in rulebook.armies}
        # A side's name stands for all of its armies. An army of that name is the first of them.
        sides = scope.sides.values()
        self.armies: dict[str, tuple[str, ...]] = {
            key_of(name): s.armies for s in sides for name in scope.names(s.name, *s.aliases)
        }
        for army, name in scope.armies.items():
            for each in scope.names(name, army, *rulebook.army_aliases.get(army, ())):
                self.armies.setdefault(key_of(each), (army,))
            others = [each for each in self.armies[key_of(name)] if each != army]
            of_side = any(army in side.armies and name == side.name for side in sides)
            own = (army, *others) if of_side else (army,)
            self.armies |= dict.fromkeys(map(key_of, scope.names(name, army)), own)
        self.weapons = {key_of(OTHER): OTHER}
        for slug, weapon in scope.weapons.items():
            for name in scope.names(weapon.name, slug, *weapon.aliases):
                self.weapons.setdefault(key_of(name), slug)
        # As the pick list has them, 'German figure (Rifle)', and as people do: 'German rifles'.
        self.figures: dict[str, str] = {}
        for language in (*scope.dictionaries, ENGLISH):
            with translation.override(language):
                translated = scope.whole.in_language(language)
                self.figures |= {
                    key_of(str(name)): figure(army, weapon)
                    for army, held in self.held.items()
                    for weapon in (*held, OTHER)
                    for name in (name_of(translated, figure(army, weapon)), f"{army} {weapon}")
                }

    def army_of(self, item: str) -> str:
        slug, weapon = split(item)
        unit_type = self.rulebook.unit_types.get(slug)
        return self.rulebook.armies.get(slug if weapon else unit_type.army if unit_type else "", "")

    def written(self, item: str, army: str) -> str:
        """Its name, or its slug if the name would be read as something else."""
        weapon = split(item)[1]
        known = self.rulebook.weapons.get(weapon) if weapon else self.rulebook.unit_types.get(item)
        name = known.name if known else str(OWN_NAMES.get(weapon or item, ""))
        with suppress(DocumentError):
            if name and self.item(name, army) == item:
                return name
        return item

    def item(self, text: str, army: str) -> str:
        """Raises DocumentError, rather than guess."""
        slug, weapon = split(text.lower())
        if weapon in self.tables["weapons"] and slug in self.tables["armies"]:
            return text.lower()
        if text.lower() in self.tables["models"]:
            return self._model_of(text.lower())
        if not text:
            raise _refusal(_("It names no figure or model."))
        if (key := key_of(text)) == key_of(MOTORCYCLE):
            return MOTORCYCLE
        if key in self.figures:
            return self.figures[key]
        armies = self._armies(army)
        held = self.weapons.get(key, "")
        # The Bazooka of a list is a team, as no squad's man holds one.
        is_figure = any(held in self.held.get(each, ()) for each in armies or self.held)
        if not is_figure and (model := self._model(text, armies)):
            return model
        named = self._named(text, armies) if is_figure else ()
        if team := next((each for each in named if is_model(each) and each.army in armies), None):
            both = (
                name_of(self.rulebook, figure(team.army, held)),
                name_of(self.rulebook, team.slug),
            )
            raise _refusal(AMBIGUOUS.format(word=quoted(text), choices=words.listed(both, "or")))
        if not held:
            known = {**self.tables["models"], **dict.fromkeys(chain(*self.held.values()))}
            raise _refusal(unknown(_("figure or model"), text, known))
        first = self.scope.names(self.scope.armies[armies[0]], armies[0])[1:] if armies else ()
        if len(armies) != 1 and key_of(army) not in map(key_of, first):
            choices = [self.rulebook.armies[each] for each, held in self.held.items() if held]
            message = _(
                "Give the army of {word} in the Army column: {armies}.",
                word=quoted(text),
                armies=words.listed(choices, "or"),
            )
            raise _refusal(message)
        item = figure(armies[0], held)
        if held not in (*self.held[armies[0]], OTHER) and item not in self.keeping.counts:
            message = _(
                "No {army} squad has a man with {word} as his weapon. What is carried as well "
                "needs no figure, and a team or a gun goes by its unit's name."
            )
            army_name = self.rulebook.armies[armies[0]]
            raise _refusal(message.format(army=army_name, word=quoted(text)))
        return item

    def _armies(self, text: str) -> tuple[str, ...]:
        if text and key_of(text) not in self.armies:
            raise _refusal(unknown(_("army"), text, self.rulebook.armies))
        return self.armies[key_of(text)] if text else ()

    def _named(self, text: str, armies: tuple[str, ...]) -> list[UnitType]:
        """A campaign's unit comes before an army book's, so no book changes what a file means."""
        named = list(unit_names(self.scope).exactly(text).unit_types)
        named = [each for each in named if each.army in armies] or named
        return [each for each in named if each.slug in self.rulebook.campaign_units] or named

    def _model_of(self, slug: str) -> str:
        known = self.rulebook.unit_types.get(slug)
        return (known and known.model) or slug

    def _model(self, text: str, armies: tuple[str, ...]) -> str | None:
        named = self._named(text, armies)
        models = list(dict.fromkeys(self._model_of(each.slug) for each in named if is_model(each)))
        if len(models) > 1:
            choices = words.listed((full_name(self.rulebook, slug) for slug in models), "or")
            raise _refusal(AMBIGUOUS.format(word=quoted(text), choices=choices))
        if named and not models:
            raise _refusal(NOT_A_MODEL.format(unit=quoted(text)))
        return models[0] if models else None


def _refusal(message: Text) -> DocumentError:
    return DocumentError(Fault("", message))
