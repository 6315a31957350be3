"""Print a force's roster as a PDF, a web page, text or CSV.

An illegal force is printed too, and marked. Exits 0, or 2 if nothing could be printed.
"""

import argparse
import sys
from pathlib import Path

from armies.engine import words
from armies.engine.document import DocumentError, decode_json, read_force
from armies.engine.evaluate import evaluate
from armies.roster.formats import FORMATS, Format
from armies.roster.layout import DEFAULT_PAPER, PAPERS, PARTS, read_print_options

from . import console, files
from .installation import prepare

PRINTED, FAILED = 0, 2
STANDARD_OUTPUT = "-"


class NowhereToPrintError(Exception):
    """Says what is wrong with the output that was named."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parts = ", ".join(part for part in PARTS if part != "qr")
    add = parser.add_argument
    add("file", metavar="FILE", help="a force document, or - for standard input")
    add("-o", "--output", metavar="OUT", default=STANDARD_OUTPUT, help="default: standard output")
    add("--format", type=str.lower, choices=FORMATS, help="default: by OUT's extension, or pdf")
    add("--paper", type=str.lower, choices=PAPERS, help=f"of a PDF; default: {DEFAULT_PAPER}")
    add("--parts", action="append", default=[], help=f"to add to a PDF, by commas: {parts}")


def run(arguments: argparse.Namespace) -> int:
    try:
        layout = read_print_options(arguments.paper, arguments.parts)
        format = FORMATS[arguments.format] if arguments.format else format_of(arguments.output)
        check_output(arguments.output, format, arguments.file)
    except (DocumentError, NowhereToPrintError) as error:
        console.complain(f"rivoli print: {error}")
        return FAILED

    prepare()
    from armies.catalogue import current_rulebook

    rulebook, label = current_rulebook(), files.label(arguments.file)
    try:
        verdict = evaluate(rulebook, read_force(rulebook, decode_json(files.read(arguments.file))))
        printed = format.write(verdict, layout)
    except DocumentError as error:
        for fault in error.faults:
            console.complain(f"{label}: {fault}")
        return FAILED

    if not verdict.legal:
        console.complain(f"{label}: NOT LEGAL. `rivoli validate` lists its problems.")
    if format is not FORMATS["pdf"] and (arguments.paper or arguments.parts):
        console.complain("rivoli print: --paper and --parts change only a PDF.")
    return deliver(printed, arguments.output)


def format_of(output: str) -> Format:
    extension = Path(output).suffix.lower()
    for format in FORMATS.values():
        if extension in format.extensions:
            return format
    if extension:
        known = words.listed((format.extensions[0] for format in FORMATS.values()), "or")
        raise NowhereToPrintError(f"No format ends in {extension}. Use {known}, or give --format.")
    return FORMATS["pdf"]


def check_output(output: str, format: Format, source: str) -> None:
    if output != STANDARD_OUTPUT:
        if source != files.STANDARD_INPUT and Path(output).resolve() == Path(source).resolve():
            raise NowhereToPrintError(f"{output} is the force document itself. Name another file.")
    elif format.binary and sys.stdout.isatty():
        raise NowhereToPrintError(
            "A terminal can't show a PDF. Give -o roster.pdf, or --format text to read it here."
        )


def deliver(content: bytes, output: str) -> int:
    if output != STANDARD_OUTPUT:
        try:
            Path(output).write_bytes(content)
        except OSError as error:
            console.complain(f"rivoli print: {output} can't be written: {error.strerror}.")
            return FAILED
    elif sys.stdout.isatty():
        for line in content.decode("utf-8-sig").splitlines():
            console.say(line)
    else:
        sys.stdout.buffer.write(content)
    return PRINTED
