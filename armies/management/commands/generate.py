import re
from argparse import ArgumentParser, Namespace
from typing import Any

from ...engine.collection import Collection
from ...engine.collection.document import write_collection
from ...engine.document import DocumentError, Fault, decode_json, limits, write_force
from ...engine.document.errors import TooLargeError
from ...engine.generator import NoLegalForceError
from ...engine.generator.request import REQUEST, complete_order, read_order
from ...engine.generator.weights import STYLES
from ...engine.rulebook import Rulebook
from ...engine.translation import gettext as _
from ...importers.collection_csv import read_collection_csv
from .. import files
from ..base import FAILED, NOT_LEGAL, OK, ForceCommand

# A bracket, after any byte-order mark and white space, in UTF-8 or UTF-16.
JSON_START = re.compile(rb"[\s\x00\xef\xbb\xbf\xfe\xff]*[{\[]")


class Command(ForceCommand):
    help = (
        "Build a legal force that spends the allowance, or complete the one in FILE.\n"
        "Exits 0 with a force, 1 if there is no legal force, and 2 if the request can't be "
        "understood."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", nargs="?", metavar="FILE", help="a force to complete, or - for standard input")
        add("--scenario", metavar="SLUG", help="without one, the game is free play")
        add("--side", help="the side's slug")
        add("--points", metavar="N", help="as agreed, before the attacker's bonus")
        add("--seed", metavar="N", help="the same seed gives the same force")
        add("--style", help=f"one of: {', '.join(STYLES)}")
        add("--selectors", action="append", metavar="SLUG,…", help="the platoons to field")
        add("--attacker", action="store_true", default=None, help="in free play, take the bonus")
        add("--setting", help="in free play, the setting's slug")
        add("--collection", metavar="FILE", help="the miniatures to keep to, as JSON, CSV or .xlsx")
        add("--exclude", action="append", metavar="SLUG,…", help="units never to propose")
        add("-o", "--output", metavar="FILE", help="write the force here, not to standard output")

    def run(self, arguments: Namespace) -> int:
        rulebook = self.rulebook()
        try:
            order = read_order(rulebook, _request(rulebook, arguments))
            completed = complete_order(rulebook, order)
        except DocumentError as error:
            for fault in error.faults:
                self.print_error(_with_flag_or_file(fault, _files(arguments)))
            return FAILED
        except NoLegalForceError as error:
            for reason in error.reasons:
                self.print_error(reason)
            return NOT_LEGAL
        if self.write_json(write_force(completed.force), arguments.output) != OK:
            return FAILED
        totals = {"points": completed.verdict.points, "allowance": completed.verdict.allowance}
        summary = _("{points:,} of {allowance:,} points, seed {seed}", seed=order.seed, **totals)
        for line in (summary, *completed.notes):
            self.print_error(line)
        return OK


def _request(rulebook: Rulebook, arguments: Namespace) -> dict[str, Any]:
    """The body that the API would be sent."""
    body = {key: value for key, value in vars(arguments).items() if key in REQUEST.keys}
    for key in ("selectors", "exclude"):
        body[key] = [slug for given in body[key] or () for slug in given.split(",")]
    for key, name in _files(arguments).items():
        try:
            raw = files.read(name)
            is_csv = key == "collection" and not JSON_START.match(raw)
            body[key] = _csv_as_json(rulebook, raw) if is_csv else decode_json(raw)
            if body[key] is None:
                raise DocumentError(Fault("", _("Expected an object, not {found}.", found="null")))
        except DocumentError as error:
            faults = (Fault(f"{key}.{fault.path}", fault.message) for fault in error.faults)
            raise DocumentError(*faults) from None
    return body


def _csv_as_json(rulebook: Rulebook, raw: bytes) -> dict[str, Any]:
    """A bad row is refused: without it, the force might borrow what the player owns."""
    if len(raw) > limits.BYTES:
        raise TooLargeError
    imported = read_collection_csv(rulebook, raw, Collection())
    if imported.skipped:
        raise DocumentError(
            *(Fault(_("line {number}", number=row.line), row.reason) for row in imported.skipped)
        )
    return write_collection(imported.over(Collection()))


def _files(arguments: Namespace) -> dict[str, str]:
    """By the key that each is read into."""
    names = {"force": arguments.file, "collection": arguments.collection}
    return {key: name for key, name in names.items() if name is not None}


def _with_flag_or_file(fault: Fault, names: dict[str, str]) -> str:
    key, _dot, path = fault.path.partition(".")
    if key in names:
        return f"{files.label(names[key])}: {Fault(path, fault.message)}"
    return f"--{key.partition('[')[0]}: {fault.message}" if key else fault.message
