"""An ordinary list and the worst in each format, and how an import is timed."""

import gc
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from armies.engine.document import DocumentError, decode_json, limits, read_force
from armies.engine.evaluate import evaluate
from armies.engine.rulebook import Rulebook
from armies.importers import import_force
from armies.importers.names.scopes import scopes_of
from armies.roster.spreadsheet import roster_csv
from armies.roster.text import roster_text
from config.commands.serve import GC_THRESHOLD

from . import lists, rosters
from .loads import many_units

# Every army's names are indexed to find out whose it is.
BRITISH = b"""2nd Lt +1 man
2x Infantry Section, 10 men, Bren gun, NCO Sten
Vickers MMG
PIAT team
25 pdr
Cromwell
Bren carrier
"""


def import_files(rulebook: Rulebook) -> dict[str, bytes]:
    """Rivoli's own exports are in the rulebook's language."""
    names = [unit_type.name for unit_type in scopes_of(rulebook).supplement.own_units.values()]
    document = many_units(limits.UNITS)
    verdict = evaluate(rulebook, read_force(rulebook, decode_json(document)))
    return {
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


@contextmanager
def server_gc() -> Iterator[None]:
    """The garbage collector runs as it does in the server."""
    usual = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(GC_THRESHOLD)
    yield
    gc.set_threshold(*usual)
    gc.unfreeze()


def time_import(rulebook: Rulebook, raw: bytes) -> tuple[float, bool, str]:
    """CPU time from cold caches, whether the file was read, and the outcome in words."""
    _empty_caches()
    fresh = replace(rulebook.english).in_language(rulebook.dictionary.language)
    # Or the import would pay for collecting what the copy has left.
    gc.collect()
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
