"""Checks the shipped packs against a plain reading of the catalogues that they were made from.

    python -m tests.converter.agreement FOLDER [PART_OF_A_NAME ...]

It exits with 1 if any difference has no cause.
"""

import argparse
import os
import random
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from pathlib import Path

from armies.converter.conversion import Conversion
from armies.converter.files import CATALOGUE, GAME_SYSTEM, read_xml
from armies.engine.checks import units as unit_checks
from armies.engine.evaluate import evaluate
from armies.engine.force import Force, Platoon, Unit

from . import plain_reading
from .causes import ARMY_RULE, NO_CATEGORY, NOT_CONVERTED, Case, can_be_entered, cause_of
from .random_builds import broken_build, legal_build
from .translation import is_one_whole_unit, translate

SHIPPED = ("Germany", "States", "Britain", "Union", "Japan", "Italy", "France", "Partisans")
UNEXPLAINED = "UNEXPLAINED"
LEGAL, BROKEN = "legal builds", "broken builds"
# Of each root entry, and as many again for each further unit that it became.
BUILDS = 10
MORE_FOR_THE_UNBUILT = 5
# Tries at breaking each. No Rivoli unit can have most faults, such as a second rating.
BREAKS = 2
# How many of the units that a theatre hides are tried in it.
ABSENT = 20


@dataclass
class Tally:
    """By kind of build: how many agree, and how many differ for each cause."""

    agreed: Counter = field(default_factory=Counter)
    causes: dict = field(default_factory=lambda: defaultdict(Counter))
    unexplained: list = field(default_factory=list)
    units: set = field(default_factory=set)
    # Builds that BSData allows, but that have no quality or variant, or are several units.
    set_aside: int = 0

    def add(self, kind, cause, example):
        self.causes[kind][cause or UNEXPLAINED] += 1
        if not cause:
            self.unexplained.append(example)

    def lines(self):
        for kind in (LEGAL, BROKEN):
            agreed, causes = self.agreed[kind], self.causes[kind]
            total = agreed + causes.total()
            yield f"  {kind}: {agreed} of {total} agree ({agreed / max(total, 1):.1%})"
            yield from (f"    {count:5}  {cause}" for cause, count in causes.most_common())
        yield f"  set aside, as not one whole unit: {self.set_aside}"
        yield from (f"  ? {example}" for example in self.unexplained)


def compare(catalogue, game_system, base, rulebook, builds=BUILDS, seed=1):
    """`base` is the rulebook without army books, and `rulebook` the one that is checked."""
    root, system = read_xml(catalogue, CATALOGUE), read_xml(game_system, GAME_SYSTEM)
    conversion = Conversion(root, system, base)
    book = plain_reading.Book(plain_reading.read(catalogue), plain_reading.read(game_system))
    platoons = _platoons(book, conversion)
    rng, tally = random.Random(seed), Tally()
    for node in book.roots:
        offering = [
            (slug, each) for slug, own in platoons.items() for each in own if each.offers(node)
        ]
        if book.is_setting(node) or not offering:
            continue
        units = {unit.slug for (id, _), unit in conversion.units.items() if id in node.ids}
        usual = builds * max(len(units), 1)
        for number in range(usual * MORE_FOR_THE_UNBUILT):
            if number >= usual and units <= tally.units:
                break
            selector, platoon = rng.choice(offering)
            if (build := legal_build(rng, platoon, node)) is None:
                continue
            if not is_one_whole_unit(conversion, build):
                tally.set_aside += 1
                continue
            judge = partial(_judge, conversion, rulebook, selector)
            _tally_legal(tally, conversion, judge, selector, build)
            for _try in range(BREAKS):
                if broken := broken_build(rng, build):
                    _tally_broken(tally, judge, selector, *broken)
    for selector, own in platoons.items():
        for slug, cause in _absent_units(rng, conversion, book, own):
            _tally_absent(tally, rulebook, selector, slug, cause)
    return conversion, tally


def _platoons(book, conversion):
    """By the slug of the selector that they became. A catalogue may have two forces of a kind."""
    every = book.platoons()
    return {
        slug: [
            each
            for each in every
            if each.theatre.ids[0] == own.theatre.id and each.force.get("name").startswith(own.kind)
        ]
        for slug, own in conversion.selectors.platoons.items()
    }


def _judge(conversion, rulebook, selector, build, fault=None):
    force = Force(conversion.army.side, 1000)
    rules = rulebook.platoon_rules(force, selector)
    if (translation := translate(conversion, rules, rulebook, selector, build)) is None:
        return None
    platoons = (Platoon(selector, (translation.unit,)),)
    verdict = evaluate(rulebook, Force(force.side, force.points, platoons))
    unit = verdict.resolved.units[translation.unit.id]
    # Not that it has no transport, or that nothing has earned it, for being alone in its force.
    codes = {str(problem.code) for problem in unit_checks.check(verdict.resolved.platoons[0])}
    platoon = conversion.selectors.platoons[selector]
    limited = platoon.limits_unless_compulsory().values()
    differing = chain(platoon.differing_when_compulsory(), *limited)
    differs = any(conversion.units.get(key) is translation.converted for key in differing)
    return Case(build, fault, translation, unit.offer, unit.men, unit.points, codes, differs)


def _tally_legal(tally, conversion, judge, selector, build):
    if (case := judge(build)) is None:
        names = {" ".join(each.node.name.split()) for each in build.walk()}
        cause = NOT_CONVERTED if names & conversion.failures.keys() else ""
        tally.add(LEGAL, cause, f"{selector}: no unit for {_described(build)}")
        return
    tally.units.add(case.converted.slug)
    if case.agrees:
        tally.agreed[LEGAL] += 1
    else:
        said = f"{case.price} for {build.price:g}, {sorted(case.codes)}"
        tally.add(LEGAL, cause_of(case, judge), f"{selector}: {said}: {_described(build)}")


def _tally_broken(tally, judge, selector, build, fault):
    case = judge(build, fault)
    if case is None or not can_be_entered(case):
        return
    if case.agrees:
        tally.agreed[BROKEN] += 1
    else:
        said = f"allows {fault.kind} {fault.node.name}"
        tally.add(BROKEN, cause_of(case, judge), f"{selector}: {said}: {_described(build)}")


def _absent_units(rng, conversion, book, platoons):
    """Some that the platoons don't offer, each with any reason for which Rivoli might."""

    def units_of(test):
        ids = {root.ids[0] for root in book.roots if any(test(each, root) for each in platoons)}
        return {unit.slug for (id, _), unit in conversion.units.items() if id in ids}

    offered = units_of(lambda platoon, root: platoon.offers(root))
    shown = units_of(lambda platoon, root: not platoon.top.hides(root))
    absent = sorted({unit.slug for unit in conversion.units.values()} - offered)
    for slug in rng.sample(absent, min(len(absent), ABSENT)):
        yield slug, NO_CATEGORY if slug in shown else ""


def _tally_absent(tally, rulebook, selector, slug, cause):
    platoons = (Platoon(selector, (Unit("u1", slug),)),)
    verdict = evaluate(rulebook, Force(rulebook.selectors[selector].side, 1000, platoons))
    if (offer := verdict.resolved.units["u1"].offer).fills:
        tally.add(BROKEN, ARMY_RULE if offer.free_rule else cause, f"{selector}: allows {slug}")
    else:
        tally.agreed[BROKEN] += 1


def _described(build):
    counts = Counter(each.node.name for each in build.walk())
    return ", ".join(f"{count} {name}" if count > 1 else name for name, count in counts.items())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="with BSData's files")
    parser.add_argument("armies", nargs="*", default=SHIPPED)
    parser.add_argument("--builds", type=int, default=BUILDS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--data", type=Path, help="a data folder, to check its added armies")
    arguments = parser.parse_args()

    def find(pattern):
        missing = f"{arguments.folder} has no file named like {pattern}"
        return next(arguments.folder.glob(pattern), None) or parser.error(missing)

    game_system, catalogues = find("*.gst*"), [find(f"*{army}.cat*") for army in arguments.armies]
    base, rulebook = _rulebooks(arguments.data)
    unexplained = 0
    for catalogue in catalogues:
        conversion, tally = compare(
            catalogue, game_system, base, rulebook, arguments.builds, arguments.seed
        )
        units = {unit.slug for unit in conversion.units.values()}
        print(f"{conversion.catalogue.name}: builds of {len(tally.units)} of {len(units)} units")
        if unbuilt := sorted(units - tally.units):
            print(f"  no legal build found: {', '.join(unbuilt)}")
        print(*tally.lines(), sep="\n", flush=True)
        unexplained += len(tally.unexplained)
    return 1 if unexplained else 0


def _rulebooks(data):
    import django

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    from scenarios.loading import loader

    return loader(None, army_books=False).rulebook(), loader(data).rulebook()


if __name__ == "__main__":
    sys.exit(main())
