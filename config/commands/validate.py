"""Check force documents, and print each one's points and problems.

Exits 0 if all are legal, 1 if one is not, and 2 if one can't be read.
"""

import argparse
import json
from collections.abc import Iterator

from armies.engine import words
from armies.engine.document import DocumentError, decode_json, read_force
from armies.engine.evaluate import evaluate
from armies.engine.fixes import Fix, fixes_for, verdict_json
from armies.engine.verdict import Problem, Verdict

from . import console, files
from .installation import prepare

LEGAL, NOT_LEGAL, UNREADABLE = range(3)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a force document, or - for standard input"
    )
    parser.add_argument("--json", action="store_true", help="print one verdict a line, as JSON")


def run(arguments: argparse.Namespace) -> int:
    prepare()
    from armies.catalogue import current_rulebook

    rulebook = current_rulebook()
    status = LEGAL
    for name in files.expand(arguments.files):
        try:
            verdict = evaluate(rulebook, read_force(rulebook, decode_json(files.read(name))))
        except DocumentError as error:
            status = UNREADABLE
            for fault in error.faults:
                console.complain(f"{files.label(name)}: {fault}")
            if arguments.json:
                console.say(json.dumps(error.as_json()))
            continue
        status = max(status, LEGAL if verdict.legal else NOT_LEGAL)
        for line in (
            [json.dumps(verdict_json(verdict))] if arguments.json else report(name, verdict)
        ):
            console.say(line)
    return status


def report(name: str, verdict: Verdict) -> Iterator[str]:
    force, terms = verdict.resolved.force, verdict.resolved.terms
    yield f"{files.label(name)}: {verdict.stamp.upper()}"
    title = f"{terms.name}, {force.side.title()} side"
    yield f"  {force.name} ({title})" if force.name else f"  {title}"
    yield (
        f"  {verdict.points:,} of {verdict.allowance:,} points, "
        f"{words.counted(verdict.order_dice, 'order die', 'order dice')}, "
        f"attrition {verdict.attrition}"
    )
    if verdict.problems:
        yield "  Problems:"
        fixes = fixes_for(verdict)
        for problem in verdict.problems:
            yield from problem_lines(problem, fixes[problem.key])
    for heading, lines in sections(verdict).items():
        if lines:
            yield f"  {heading}:"
            yield from (f"    - {line}" for line in lines)
    yield ""


def problem_lines(problem: Problem, fixes: tuple[Fix, ...]) -> Iterator[str]:
    yield f"    - {problem.message} [{'; '.join((problem.code, problem.source, *problem.rulings))}]"
    for fix in fixes[:1]:
        cost = f", {words.signed(fix.cost)}" if fix.cost else ""
        over = f" (leaves it {fix.over:,} over its points)" if fix.over else ""
        yield f"      Fix: {fix.label}{cost}{over}"
        yield from (f"        {note}" for note in fix.notes)


def sections(verdict: Verdict) -> dict[str, list[str]]:
    rulings = verdict.resolved.rulebook.rulings
    cited = {slug for problem in (*verdict.problems, *verdict.waived) for slug in problem.rulings}
    return {
        "House rules": list(verdict.house_rules),
        "Hints": [hint.message for hint in verdict.hints],
        "Rulings": [
            f"{slug}: {ruling.decision} {ruling.reason}"
            for slug, ruling in rulings.items()
            if slug in cited
        ],
    }
