"""A BSData catalogue read as BattleScribe reads it, to check the converter by.

It knows entries, links, costs, constraints and modifiers, and nothing of men, qualities or
weapons. It imports nothing from Rivoli, so that the two can't share a mistake.
"""

import operator
import re
import zipfile
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from defusedxml import ElementTree

COMPARISONS = {
    "equalTo": operator.eq,
    "notEqualTo": operator.ne,
    "greaterThan": operator.gt,
    "lessThan": operator.lt,
    "atLeast": operator.ge,
    "atMost": operator.le,
}
POINTS = "points"
TOO_MANY, TOO_FEW, HIDDEN = "too many", "too few", "hidden"


def read(path):
    path = Path(path)
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            root = ElementTree.fromstring(archive.read(archive.namelist()[0]))
    else:
        root = ElementTree.fromstring(path.read_bytes())
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


class Book:
    """A catalogue with its game system."""

    def __init__(self, catalogue, game_system):
        roots = (game_system, catalogue)
        self.by_id = {each.get("id"): each for root in roots for each in root.iter()}
        self.forces = [force for root in roots for force in root.findall("forceEntries/*")]
        self.roots = [node for root in roots for node in self.nodes_in([root])]

    def nodes_in(self, elements):
        lists = ("selectionEntries", "selectionEntryGroups", "entryLinks")
        found = [
            each for owner in elements for name in lists for each in owner.findall(f"{name}/*")
        ]
        return [Node(self, each) for each in found if each.get("targetId") in self.by_id]

    @cached_property
    def theatre_group(self):
        """The choice that the root entry named Theatre Selector makes."""
        root = next(node for node in self.roots if re.search(r"th\w+ selector", node.name, re.I))
        return root.children[0]

    def is_setting(self, node):
        """A root entry that is no unit, such as the Theatre Selector."""
        category = self.by_id.get(node.category) if node.category else None
        return category is not None and "Utility" in category.get("name")

    def platoons(self):
        """Each theatre, in each kind of force that shows it."""
        every = [
            Platoon(force, theatre)
            for force in self.forces
            for theatre in self.theatre_group.children
        ]
        return [platoon for platoon in every if not platoon.top.hides(platoon.theatre)]


class Node:
    """An entry or a group. A link adds what it has to what it leads to."""

    def __init__(self, book, element):
        self.book = book
        target = book.by_id[element.get("targetId")] if element.tag == "entryLink" else element
        self.elements = [element] if target is element else [target, element]
        self.id = element.get("id")
        self.ids = [each.get("id") for each in self.elements]
        self.name = target.get("name")
        self.is_group = target.tag == "selectionEntryGroup"
        self.hidden = any(each.get("hidden") == "true" for each in self.elements)
        costs = self._all("costs/cost")
        self.cost = float(costs[-1].get("value")) if costs else 0
        self.modifiers = {}
        for modifier in self._all("modifiers/modifier"):
            self.modifiers.setdefault(modifier.get("field"), []).append(modifier)
        self.constraints = [
            each
            for each in self._all("constraints/constraint")
            if each.get("field") == "selections"
        ]
        links = self._all("categoryLinks/categoryLink")
        primary = [link.get("targetId") for link in links if link.get("primary") == "true"]
        self.category = primary[-1] if primary else None

    @property
    def has_maximum(self):
        return any(c.get("type") == "max" and float(c.get("value")) >= 0 for c in self.constraints)

    def _all(self, path):
        return [found for element in self.elements for found in element.findall(path)]

    @cached_property
    def children(self):
        return self.book.nodes_in(self.elements)

    @cached_property
    def contents(self):
        """Each child, and each child of its groups, with the groups that it is in."""
        found = []
        for child in self.children:
            found.append((child, ()))
            if child.is_group:
                found += [(node, (child, *groups)) for node, groups in child.contents]
        return found


class Platoon:
    def __init__(self, force, theatre):
        self.force = force
        self.theatre = theatre
        self.categories = {link.get("targetId") for link in force.findall("categoryLinks/*")}

    def offers(self, root):
        return (root.category in self.categories or not root.category) and not self.top.hides(root)

    @property
    def top(self):
        """An empty force, with only its theatre chosen."""
        top = Selection(None, (), None, self)
        top.within.update(self.theatre.ids)
        return top


@dataclass(frozen=True)
class Fault:
    kind: str
    parent: "Selection"
    node: Node


class Selection:
    """One of an entry. Five riflemen are five selections."""

    def __init__(self, node, groups, parent, platoon):
        self.node, self.groups, self.parent, self.platoon = node, groups, parent, platoon
        self.ids = [id for each in (node, *groups) if each for id in each.ids]
        self.children = []
        # By id: how many of its children, and of all that is under it.
        self.direct, self.within = Counter(), Counter()

    def add(self, node, groups=()):
        child = Selection(node, groups, self, self.platoon)
        self.children.append(child)
        for id in child.ids:
            self.direct[id] += 1
        for above in self.ancestry():
            for id in child.ids:
                above.within[id] += 1
        return child

    def remove(self, child):
        self.children.remove(child)
        self.direct.subtract(child.ids)
        for above in self.ancestry():
            above.within.subtract(child.ids)
            above.within.subtract(child.within)

    def ancestry(self):
        """Itself, its parent and so on, up to the force."""
        return [self, *self.parent.ancestry()] if self.parent else [self]

    def walk(self):
        yield self
        for child in self.children:
            yield from child.walk()

    def copy(self):
        """Of a unit, in a force of its own."""
        return self._copy_into(self.platoon.top)

    def _copy_into(self, parent):
        copy = parent.add(self.node, self.groups)
        for child in self.children:
            child._copy_into(copy)
        return copy

    @property
    def own_price(self):
        return self.parent.modified(self.node, POINTS, self.node.cost, self)

    @property
    def price(self):
        return sum(each.own_price for each in self.walk())

    def missed_conditions(self, field):
        """Ids in this unit that a modifier of that field looks for, but in a scope without them."""
        return {
            condition.get("childId")
            for each in self.walk()
            for modifier in each.node.modifiers.get(field, ())
            for condition in modifier.iter("condition")
            if self.within[condition.get("childId")]
            if not each.parent._count(condition, each.node, each)
        }

    def hides(self, node):
        """Whether that child is hidden here."""
        hidden = node.hidden
        for modifier in node.modifiers.get("hidden", ()):
            if self._holds(modifier, node, None):
                hidden = modifier.get("value") == "true"
        return hidden

    def faults(self):
        """Of all that is under it."""
        found = []
        for node, groups in self.node.contents:
            count = self.direct[node.id]
            if not count and not node.constraints:
                continue
            if any(map(self.hides, (node, *groups))):
                if count and not node.is_group:
                    found.append(Fault(HIDDEN, self, node))
            elif kind := self.broken_limit(node):
                found.append(Fault(kind, self, node))
        return found + [fault for child in self.children for fault in child.faults()]

    def broken_limit(self, node, more=0):
        for constraint in node.constraints:
            limit = self.modified(node, constraint.get("id"), float(constraint.get("value")))
            if constraint.get("scope") == "parent":
                count = self.direct[node.id] + more
            else:
                count = self.ancestry()[-1].within[node.ids[0]] + more
            if constraint.get("type") == "max" and 0 <= limit < count:
                return TOO_MANY
            if constraint.get("type") == "min" and count < limit:
                return TOO_FEW
        return None

    def modified(self, node, field, value, own=None):
        """A number of the child `node`, after its modifiers. `own` is its selection, if any."""
        for modifier in node.modifiers.get(field, ()):
            if self._holds(modifier, node, own):
                amount = float(modifier.get("value"))
                if modifier.get("type") == "set":
                    value = amount
                else:
                    sign = -1 if modifier.get("type") == "decrement" else 1
                    value += sign * amount * self._repeats(modifier, node, own)
        return value

    def _repeats(self, modifier, node, own):
        repeats = [
            self._count(each, node, own) // float(each.get("value")) * int(each.get("repeats"))
            for each in modifier.findall("repeats/repeat")
        ]
        return sum(repeats) if repeats else 1

    def _holds(self, element, node, own):
        """Of a modifier or a group of conditions."""
        results = (
            self._holds(each, node, own)
            if each.tag == "conditionGroup"
            else self._met(each, node, own)
            for part in element
            if part.tag in ("conditions", "conditionGroups")
            for each in part
        )
        return any(results) if element.get("type") == "or" else all(results)

    def _met(self, condition, node, own):
        kind, child = condition.get("type"), condition.get("childId")
        if kind in COMPARISONS:
            count = self._count(condition, node, own)
            return COMPARISONS[kind](count, float(condition.get("value")))
        if condition.get("scope") == "primary-category":
            is_one = child == self._root(node).category
        else:
            is_one = child == self.platoon.force.get("id")
        return is_one == (kind == "instanceOf")

    def _root(self, node):
        return self.ancestry()[-2].node if self.parent else node

    def _count(self, query, node, own):
        scope, child = query.get("scope"), query.get("childId")
        if scope == "primary-category":
            return int(child == self._root(node).category)
        if scope in ("force", "roster"):
            return self.ancestry()[-1].within[child]
        if scope == "parent":
            holder = self
        else:
            line = (own or self).ancestry()
            holder = next((each for each in line if scope in each.ids), None)
        if holder is None:
            return 0
        deep = query.get("includeChildSelections") == "true"
        return (holder.within if deep else holder.direct)[child]
