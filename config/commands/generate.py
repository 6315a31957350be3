"""Build a legal force that spends the allowance, or complete the one in FILE.

Exits 0 with a force, 1 if there is no legal force, and 2 if the request can't be understood.
"""

import argparse
import json
from pathlib import Path
from typing import Any

from armies.engine.document import DocumentError, Fault, decode_json, write_force
from armies.engine.generator import NoLegalForceError, complete, read_order
from armies.engine.generator.request import REQUEST
from armies.engine.generator.weights import STYLES
from armies.engine.vocabulary import SETTINGS, SIDES

from . import console, files
from .installation import prepare

MADE, NO_FORCE, UNREADABLE = range(3)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", nargs="?", metavar="FILE", help="a force to complete, or - for standard input")
    add("--scenario", metavar="SLUG", help="without one, the game is free play")
    add("--side", help=" or ".join(SIDES))
    add("--points", metavar="N", help="as agreed, before the attacker's bonus")
    add("--seed", metavar="N", help="the same seed gives the same force")
    add("--style", help=f"one of: {', '.join(STYLES)}")
    add("--selectors", action="append", metavar="SLUG,…", help="the platoons to field")
    add("--attacker", action="store_true", default=None, help="in free play, take the bonus")
    add("--setting", help=f"in free play, one of: {', '.join(SETTINGS)}")
    add("-o", "--output", metavar="FILE", help="write the force here, not to standard output")


def run(arguments: argparse.Namespace) -> int:
    prepare()
    from armies.catalogue import current_rulebook

    rulebook = current_rulebook()
    try:
        order = read_order(rulebook, request(arguments))
        completed = complete(rulebook, order.force, order.seed, order.style, order.selectors)
    except DocumentError as error:
        for fault in error.faults:
            console.complain(complaint(fault, arguments.file))
        return UNREADABLE
    except NoLegalForceError as error:
        for reason in error.reasons:
            console.complain(reason)
        return NO_FORCE

    document = write_force(completed.force)
    if arguments.output in (None, files.STANDARD_INPUT):
        # ASCII, so that no console's encoding can change a name.
        print(json.dumps(document, indent=2))
    else:
        try:
            text = json.dumps(document, indent=2, ensure_ascii=False)
            Path(arguments.output).write_text(f"{text}\n", "utf-8")
        except OSError as error:
            console.complain(f"{arguments.output}: This can't be written: {error.strerror}.")
            return UNREADABLE
    verdict = completed.verdict
    console.complain(f"{verdict.points:,} of {verdict.allowance:,} points, seed {order.seed}")
    for note in completed.notes:
        console.complain(note)
    return MADE


def request(arguments: argparse.Namespace) -> dict[str, Any]:
    """The body that the API would be sent."""
    body = {key: value for key, value in vars(arguments).items() if key in REQUEST.keys}
    body["selectors"] = [slug for given in arguments.selectors or () for slug in given.split(",")]
    if arguments.file is not None:
        body["force"] = decode_json(files.read(arguments.file))
        if body["force"] is None:
            raise DocumentError(Fault("", "Expected an object, not null."))
    return body


def complaint(fault: Fault, file: str | None) -> str:
    """Names the flag or the file at fault."""
    key, _, path = fault.path.partition(".")
    if file is not None and key in ("", "force"):
        return f"{files.label(file)}: {Fault(path, fault.message)}"
    return f"--{key.partition('[')[0]}: {fault.message}" if key else fault.message
