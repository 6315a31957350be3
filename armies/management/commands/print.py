from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from ...common.languages import LANGUAGES, first_spoken
from ...engine import words
from ...engine.document import DocumentError, Fault, decode_json, read_force
from ...engine.evaluate import evaluate
from ...engine.translation import gettext as _
from ...roster.formats import FORMATS, Format
from ...roster.print_options import DEFAULT_PAPER, PAPERS, PARTS, read_print_options
from .. import files
from ..base import FAILED, OK, ForceCommand

LANGUAGE_CODES = " or ".join(code[:2] for code in LANGUAGES)


class Command(ForceCommand):
    help = (
        "Print a force's roster as a PDF, a web page, text or CSV.\n"
        "An illegal force is printed too, and marked. Exits 0, or 2 if nothing could be printed."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parts = ", ".join(part for part in PARTS if part != "qr")
        add = parser.add_argument
        add("file", metavar="FILE", help="a force document, or - for standard input")
        add("-o", "--output", metavar="OUT", default="-", help="default: standard output")
        add("--format", type=str.lower, choices=FORMATS, help="default: by OUT's extension, or pdf")
        add("--paper", type=str.lower, choices=PAPERS, help=f"of a PDF; default: {DEFAULT_PAPER}")
        add("--parts", action="append", default=[], help=f"to add to a PDF, by commas: {parts}")
        add("--language", type=_language, help=f"{LANGUAGE_CODES}; default: the locale's")

    def run(self, arguments: Namespace) -> int:
        name, output = arguments.file, arguments.output
        try:
            options = read_print_options(arguments.paper, arguments.parts)
            format = FORMATS[arguments.format] if arguments.format else _format_of(output)
            self._check_output(output, format, name)
        except DocumentError as error:
            self.print_error(f"rivoli print: {error}")
            return FAILED
        rulebook = self.rulebook()
        try:
            verdict = evaluate(rulebook, read_force(rulebook, decode_json(files.read(name))))
            content = format.write(verdict, options)
        except DocumentError as error:
            self.print_faults(name, error)
            return FAILED
        if not verdict.legal:
            self.print_error(
                _(
                    "{file}: NOT LEGAL. `rivoli validate` lists its problems.",
                    file=files.label(name),
                )
            )
        if format is not FORMATS["pdf"] and (arguments.paper or arguments.parts):
            self.print_error(_("rivoli print: --paper and --parts change only a PDF."))
        return self._write(content, output)

    def _check_output(self, output: str, format: Format, source: str) -> None:
        if files.same(source, output):
            message = _("{file} is the force document itself. Name another file.", file=output)
            raise DocumentError(Fault("", message))
        if output == files.STANDARD_STREAM and format.binary and self.stdout.isatty():
            message = _(
                "A terminal can't show a PDF. Give -o roster.pdf, or --format text to read it here."
            )
            raise DocumentError(Fault("", message))

    def _write(self, content: bytes, output: str) -> int:
        if output != files.STANDARD_STREAM:
            try:
                Path(output).write_bytes(content)
            except OSError as error:
                message = _("{file} can't be written: {cause}.", file=output, cause=error.strerror)
                self.print_error(f"rivoli print: {message}")
                return FAILED
        elif self.stdout.isatty():
            for line in content.decode("utf-8-sig").splitlines():
                self.print_line(line)
        else:
            self.stdout.buffer.write(content)
        return OK


def _language(code: str) -> str:
    if not (language := first_spoken([code])):
        raise ArgumentTypeError(f"Rivoli has no language {code!r}. Use {LANGUAGE_CODES}.")
    return language


def _format_of(output: str) -> Format:
    extension = Path(output).suffix.lower()
    for format in FORMATS.values():
        if extension in format.extensions:
            return format
    if extension:
        message = _(
            "No format ends in {extension}. Use {known}, or give --format.",
            extension=extension,
            known=words.listed((format.extensions[0] for format in FORMATS.values()), "or"),
        )
        raise DocumentError(Fault("", message))
    return FORMATS["pdf"]
