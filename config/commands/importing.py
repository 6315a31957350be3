"""Turn a roster, a typed list or a spreadsheet into a force document.

The document goes to standard output, and a report of what each line became to standard error.
Exits 0 if the file was read, legal or not, and 2 if it can't be.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from armies.engine import words
from armies.engine.document import DocumentError, write_force
from armies.engine.evaluate import evaluate
from armies.engine.fixes import verdict_json
from armies.engine.verdict import Verdict
from armies.importers import import_force
from armies.importers.battlescribe import limits
from armies.importers.report import LineReport, Report

from . import console, files, validate
from .installation import prepare

READ, UNREADABLE = 0, 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help=".ros, .rosz, JSON, CSV or text; - for standard input")
    add("--scenario", metavar="SLUG", help="the scenario, or free-play, whatever the file says")
    add("--side", metavar="SIDE", help="german or french, whatever the file says")
    add("--points", type=int, metavar="N", help="the agreed points, whatever the file says")
    add("-o", "--output", metavar="OUT", help="write to this file, not to standard output")
    add("--json", action="store_true", help="give the force, verdict and report, as the API does")


def run(arguments: argparse.Namespace) -> int:
    prepare()
    from armies.catalogue import current_rulebook

    rulebook = current_rulebook()
    try:
        imported = import_force(
            rulebook,
            files.read(arguments.file, limits.BYTES),
            scenario=arguments.scenario,
            side=arguments.side,
            points=arguments.points,
        )
    except DocumentError as error:
        for fault in error.faults:
            console.complain(f"{files.label(arguments.file)}: {fault}")
        if arguments.json:
            console.say(json.dumps(error.as_json()))
        return UNREADABLE

    verdict, result = evaluate(rulebook, imported.force), write_force(imported.force)
    if arguments.json:
        report = imported.report.as_json()
        result = {"force": result, "verdict": verdict_json(verdict), "report": report}
    else:
        for line in readable(arguments.file, imported.report, verdict):
            console.complain(line)
    return deliver(result, arguments.output, arguments.file)


def deliver(result: object, output: str | None, source: str) -> int:
    if output in (None, "-"):
        # Escaped to ASCII, so that no console's encoding can change a name.
        print(json.dumps(result, indent=2))
        return READ
    path = Path(output)
    try:
        if source != files.STANDARD_INPUT and path.exists() and path.samefile(source):
            console.complain(f"{output}: This is the file being imported. Write to another.")
            return UNREADABLE
        path.write_text(json.dumps(result, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
    except OSError as error:
        console.complain(f"{output}: This can't be written: {error.strerror}.")
        return UNREADABLE
    return READ


def readable(name: str, report: Report, verdict: Verdict) -> Iterator[str]:
    yield f"{files.label(name)}: {report.format}"
    yield from (f"  {remark}" for remark in report.remarks)
    for platoon in report.platoons:
        selector = verdict.resolved.platoons[platoon.key].rules.selector
        yield f"  {selector.name} ({platoon.origin})"
        yield from (f"    - {remark}" for remark in platoon.remarks)
        for line in report.lines:
            if line.platoon == platoon.key:
                yield from became(line, verdict)
    if report.skipped:
        yield "  Left out:"
        yield from (f"    {_placed(s.line, s.source)}: {s.reason}" for s in report.skipped)
    if report.file_points is not None:
        yield f"  The file's own total is {report.file_points:,} points."
    yield ""
    yield from validate.report(name, verdict)


def became(line: LineReport, verdict: Verdict) -> Iterator[str]:
    count = f"{len(line.ids)}x " if len(line.ids) > 1 else ""
    listed = line.unit in verdict.resolved.rulebook.entries
    theirs = "" if line.file_points is None else f" (the file says {line.file_points:,})"
    price = words.counted(line.points, "point") + theirs
    unit = line.name if listed else "an unlisted unit"
    yield f"    {_placed(line.line, line.source)} -> {count}{unit}, {price}"
    yield from (f"      - {remark}" for remark in line.remarks)
    if line.nearest:
        yield f"      - Nearest: {', '.join(near.slug for near in line.nearest)}"


def _placed(line: int | None, source: str) -> str:
    return source if line is None else f"line {line}: {source}"
