"""An import's CPU time from cold caches, for an ordinary list and the worst in each format."""

import gc
import math
import sys
import time
from collections.abc import Iterator
from dataclasses import replace

from armies.catalogue import current_rulebook
from armies.engine.document import DocumentError, decode_json, limits, read_force
from armies.engine.evaluate import evaluate
from armies.engine.rulebook import Rulebook
from armies.importers import import_force
from armies.importers.names.scopes import scopes_of
from armies.roster.spreadsheet import roster_csv
from armies.roster.text import roster_text
from config.commands.serve import GC_THRESHOLD

from .. import lists, rosters
from ..figures import Figure
from ..loads import many_units

TARGET_MS = 500
ROUNDS = 5
# Every army's names are indexed to find out whose it is.
BRITISH = b"""2nd Lt +1 man
2x Infantry Section, 10 men, Bren gun, NCO Sten
Vickers MMG
PIAT team
25 pdr
Cromwell
Bren carrier
"""


def measure() -> Iterator[Figure]:
    rulebook = current_rulebook()
    names = [unit_type.name for unit_type in scopes_of(rulebook).supplement.own_units.values()]
    document = many_units(limits.UNITS)
    verdict = evaluate(rulebook, read_force(rulebook, decode_json(document)))
    files = {
        "an ordinary list": lists.ORDINARY,
        "a British list that names no side": BRITISH,
        **lists.typed_lists(names),
        "a sheet of 500 mistyped names": lists.sheet(names),
        "the same as a workbook": lists.workbook(names),
        "Rivoli's JSON of 500 units": document,
        "Rivoli's text of 500 units": roster_text(verdict).encode(),
        "Rivoli's CSV of 500 units": roster_csv(verdict).encode(),
        "a 500-unit roster as XML": rosters.as_xml(rosters.roster()),
        "a 500-unit roster as JSON": rosters.as_json(rosters.roster()),
        "a 500-unit roster as BattleScribe's text": rosters.battlescribe_text(),
        "a 500-unit roster as New Recruit's text": rosters.new_recruit_text(),
        "a 10 MB roster as XML": rosters.as_xml(rosters.roster(at_limits=True)),
        "the same as JSON": rosters.as_json(rosters.roster(at_limits=True)),
        "a roster of 9,500 unknown names": rosters.as_xml(rosters.of_unknown_names()),
        "Easy Army's JSON of 500 units": lists.easy_army(),
    }
    # The garbage collector runs as it does in the server.
    usual = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(GC_THRESHOLD)
    for what, raw in files.items():
        yield _figure(rulebook, what, raw)
    yield _figure(rulebook, "1 MB of gibberish", lists.gibberish(), is_a_list=False)
    gc.set_threshold(*usual)
    gc.unfreeze()


def _figure(rulebook: Rulebook, what: str, raw: bytes, is_a_list: bool = True) -> Figure:
    """A list that is refused misses its target, however soon that was."""
    taken, was_read, outcome = min(_cold(rulebook, raw) for _ in range(ROUNDS))
    value = taken if was_read == is_a_list else math.inf
    beside = f"{math.ceil(len(raw) / 1024):,} KB; {outcome}"
    return Figure(f"Import: {what}", value, at_most=TARGET_MS, beside=beside)


def _cold(rulebook: Rulebook, raw: bytes) -> tuple[float, bool, str]:
    _empty_caches()
    fresh = replace(rulebook.english).in_language(rulebook.dictionary.language)
    start = time.process_time()
    try:
        was_read, outcome = True, f"{len(import_force(fresh, raw).force.units)} units"
    except DocumentError as error:
        was_read, outcome = False, f"refused: {error}"
    return 1000 * (time.process_time() - start), was_read, outcome


def _empty_caches() -> None:
    """Those keyed by a text, which a copy of the rulebook would still find full."""
    for name, module in list(sys.modules.items()):
        if name.startswith("armies."):
            for value in vars(module).values():
                if hasattr(type(value), "cache_clear"):
                    value.cache_clear()
