"""Random builds of a catalogue's entries: those that keep its rules, and those that break one."""

from .plain_reading import HIDDEN, TOO_FEW, TOO_MANY

REPAIRS = 80


def legal_build(rng, platoon, root):
    """None if the entry can't be completed in that platoon."""
    unit = platoon.top.add(root)
    if not _repair(rng, unit):
        return None
    for _ in range(rng.choice((0, 1, 2, 4, 6))):
        changed = unit.copy()
        if not (places := _places(changed, hidden=False)):
            break
        parent, node, groups = rng.choice(places)
        added = _add_or_swap(rng, parent, node, groups)
        for _ in range(rng.choice((0, 0, 1, 3, 12))):
            if _has_room(parent, node, groups):
                parent.add(node, groups)
        if _repair(rng, changed, keep=added):
            unit = changed
    return unit


def broken_build(rng, legal):
    """The build and its one fault, or None if this try found none."""
    unit = legal.copy()
    kind = rng.choice((TOO_MANY, TOO_MANY, HIDDEN, TOO_FEW))
    if not (places := _places(unit, hidden=kind == HIDDEN)):
        return None
    parent, node, groups = rng.choice(places)
    if kind == HIDDEN:
        added = _add_or_swap(rng, parent, node, groups)
        _repair(rng, unit, keep=added, ignore=node)
    elif kind == TOO_FEW:
        while (own := _selected(parent, node)) and not unit.faults():
            parent.remove(own[0])
    else:
        for _ in range(30):
            had_room = _has_room(parent, node, groups)
            _repair(rng, parent.add(node, groups))
            if not had_room:
                break
    faults = unit.faults()
    # An entry and the group that it is in may break their limits together.
    entries = [fault for fault in faults if not fault.node.is_group]
    is_one = len(entries) <= 1 and {fault.kind for fault in faults} == {kind}
    return (unit, faults[0]) if is_one else None


def _places(unit, hidden):
    return [
        (parent, node, groups)
        for parent in _one_of_each(unit)
        for node, groups in parent.node.contents
        if not node.is_group and any(map(parent.hides, (node, *groups))) == hidden
    ]


def _one_of_each(unit):
    return {each.node: each for each in unit.walk()}.values()


def _selected(parent, node):
    return [child for child in parent.children if node.id in child.ids]


def _has_room(parent, node, groups):
    return all(parent.broken_limit(each, more=1) != TOO_MANY for each in (node, *groups))


def _add_or_swap(rng, parent, node, groups):
    """Whatever is full gives one up."""
    for each in (node, *groups):
        if parent.broken_limit(each, more=1) == TOO_MANY and (own := _selected(parent, each)):
            parent.remove(rng.choice(own))
    return parent.add(node, groups)


def _repair(rng, unit, keep=None, ignore=None):
    for _ in range(REPAIRS):
        faults = [fault for fault in unit.faults() if fault.node is not ignore]
        if not faults:
            return True
        # An entry's own minimum comes before its group's, which it helps to fill.
        fault = min(faults, key=lambda fault: (fault.kind == TOO_FEW, fault.node.is_group))
        if not (_fill(rng, fault) if fault.kind == TOO_FEW else _trim(rng, fault, keep)):
            return False
    return False


def _fill(rng, fault):
    parent, added = fault.parent, False
    while parent.broken_limit(fault.node) == TOO_FEW:
        choices = [
            (node, groups)
            for node, groups in parent.node.contents
            if not node.is_group and fault.node in (node, *groups)
            if not any(map(parent.hides, (node, *groups)))
            if parent.broken_limit(node, more=1) != TOO_MANY
        ]
        if not choices:
            break
        added = parent.add(*rng.choice(choices))
    return bool(added)


def _trim(rng, fault, keep):
    own = [each for each in _selected(fault.parent, fault.node) if each is not keep]
    if own:
        fault.parent.remove(rng.choice(own))
    return bool(own)
