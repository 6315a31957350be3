"""A catalogue's entries, with their links followed and their modifiers worked out."""

from collections.abc import Iterator
from functools import cached_property
from xml.etree.ElementTree import Element

from .files import ConversionError
from .modifiers import Selected, is_shown, modified, named_by, number
from .names import one_line

MAX_DEPTH = 20
# The largest of BSData's catalogues takes about a quarter of this.
MAX_STEPS = 800_000
# Making an entry is slower than asking one a question.
STEPS_TO_MAKE = 5
CHILDREN = ("selectionEntries/*", "selectionEntryGroups/*", "entryLinks/*")
ENTRY_TAGS = ("selectionEntry", "selectionEntryGroup", "entryLink")
WHOLE_PLATOON = ("force", "roster")
ANY_SCOPE = ("parent", *WHOLE_PLATOON)


class Catalogue:
    def __init__(self, root: Element, game_system: Element) -> None:
        self.root, self.game_system = root, game_system
        self.name = one_line(root.get("name", ""))
        self.steps = 0
        self.by_id: dict[str | None, Element] = {}
        for position, element in enumerate([*game_system.iter(), *root.iter()]):
            if element.tag in ENTRY_TAGS and not element.get("id"):
                element.set("id", f"#{position}")
            if id := element.get("id"):
                self.by_id[id] = element
        # Costs and the modifiers on them name this.
        self.points = next((each.get("id") for each in game_system.iter("costType")), "points")
        self.entries = [Entry(self, each, 0) for path in CHILDREN for each in root.iterfind(path)]

    def name_of(self, id: str | None) -> str:
        element = self.by_id.get(id)
        return "" if element is None else one_line(element.get("name", ""))

    def ids_of(self, tag: str, name_starts: str = "") -> Selected:
        tagged = (id for id, element in self.by_id.items() if id and element.tag == tag)
        return frozenset(id for id in tagged if self.name_of(id).startswith(name_starts))

    def step(self, count: int = 1) -> None:
        """Links and choices multiply, so a small file can stand for endless work."""
        self.steps += count
        if self.steps > MAX_STEPS:
            raise ConversionError("Its links and choices multiply into too many to read.")


class Entry:
    """A selection entry or a group of them. A link is one with the entry that it leads to."""

    def __init__(self, catalogue: Catalogue, element: Element, depth: int) -> None:
        catalogue.step(STEPS_TO_MAKE)
        target = catalogue.by_id.get(element.get("targetId"))
        own = element if target is None else target
        self.catalogue, self._depth = catalogue, depth
        self._elements = [element] if target is None else [target, element]
        self.id = own.get("id", "")
        self.ids = frozenset(each.get("id", "") for each in self._elements)
        self.name = one_line(own.get("name") or element.get("name", ""))
        if depth > MAX_DEPTH:
            raise ConversionError(f"“{self.name}” is nested too deeply, or in itself.")
        self.is_broken = element.tag == "entryLink" and target is None
        self.is_group = own.tag == "selectionEntryGroup"
        self.default = own.get("defaultSelectionEntryId")
        self.book = catalogue.name_of(own.get("publicationId"))
        self._shown: dict[Selected, bool] = {}
        self._found: dict[str, list[Element]] = {}
        self._modifiers = self._all("modifiers/modifier")

    def __repr__(self) -> str:
        return f"<Entry {self.name}>"

    @cached_property
    def children(self) -> list["Entry"]:
        elements = (element for path in CHILDREN for element in self._all(path))
        return [Entry(self.catalogue, element, self._depth + 1) for element in elements]

    @cached_property
    def category(self) -> str:
        """The id of its primary one. A link's own comes before its target's."""
        links = self._all("categoryLinks/categoryLink[@primary='true']")
        return links[-1].get("targetId", "") if links else ""

    @cached_property
    def conditions(self) -> Selected:
        """The ids that its own modifiers depend on."""
        return named_by(self._modifiers) | self.conditions_of_figures

    @cached_property
    def conditions_of_figures(self) -> Selected:
        """Those that its price, rules and profiles depend on."""
        prices = self._modifiers_of(self.catalogue.points)
        return named_by([*prices, *self._all("infoLinks"), *self._all("rules")])

    @cached_property
    def is_one_for_each(self) -> bool:
        """Whether its minimum goes up by one for each of something else: in BSData, each man."""
        minimums = (limit for limit in self._constraints if limit.get("type") == "min")
        changes = (each for limit in minimums for each in self._modifiers_of(limit.get("id")))
        repeats = any(change.find("repeats/repeat") is not None for change in changes)
        return repeats and self.most(frozenset()) != 1

    def descendants(self) -> Iterator["Entry"]:
        """Itself first."""
        self.catalogue.step()
        yield self
        for child in self.children:
            yield from child.descendants()

    def is_shown(self, selected: Selected) -> bool:
        self.catalogue.step()
        if (key := selected & self.conditions) not in self._shown:
            self._shown[key] = is_shown(self._elements, key) and self.most(key) != 0
        return self._shown[key]

    def cost(self, selected: Selected) -> int:
        points = self.catalogue.points
        costs = [cost for cost in self._all("costs/cost") if cost.get("typeId") == points]
        listed = number(costs[-1], "value") if costs else 0
        return modified(listed, self._modifiers_of(points), selected)

    def fewest(self, selected: Selected) -> int:
        return max([0, *self._limits("min", selected, ANY_SCOPE)])

    def most(self, selected: Selected, scopes: tuple[str, ...] = ANY_SCOPE) -> int | None:
        """BattleScribe writes no limit as -1."""
        limits = self._limits("max", selected, scopes)
        return min((limit for limit in limits if limit >= 0), default=None)

    def information(self, selected: Selected) -> Iterator[tuple[Element, str]]:
        """Its rules and profiles, each with what a modifier appends to its name."""
        for path in ("infoLinks/*", "rules/*", "profiles/*"):
            for element in self._all(path):
                self.catalogue.step()
                target = self.catalogue.by_id.get(element.get("targetId"), element)
                if is_shown([target, element], selected):
                    appended = element.findall("modifiers/modifier[@type='append']")
                    yield target, one_line("".join(each.get("value", "") for each in appended))

    @cached_property
    def _constraints(self) -> list[Element]:
        return self._all("constraints/constraint[@field='selections']")

    def _all(self, path: str) -> list[Element]:
        if path not in self._found:
            self._found[path] = [each for top in self._elements for each in top.iterfind(path)]
        return self._found[path]

    def _modifiers_of(self, field: str | None) -> list[Element]:
        return [modifier for modifier in self._modifiers if modifier.get("field") == field]

    def _limits(self, kind: str, selected: Selected, scopes: tuple[str, ...]) -> Iterator[int]:
        for limit in self._constraints:
            if limit.get("type") == kind and limit.get("scope") in scopes:
                modifiers = self._modifiers_of(limit.get("id"))
                yield modified(number(limit, "value"), modifiers, selected)
