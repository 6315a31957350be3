import json
from argparse import ArgumentParser, Namespace

from ...engine.document import DocumentError, decode_json, read_force
from ...engine.evaluate import evaluate
from ...engine.fixes import verdict_json
from .. import files
from ..base import FAILED, NOT_LEGAL, OK, ForceCommand
from ..reports import verdict_lines


class Command(ForceCommand):
    help = (
        "Check force documents, and print each one's points and problems.\n"
        "Exits 0 if all are legal, 1 if one is not, and 2 if one can't be read."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("files", nargs="+", metavar="FILE", help="a force document, or - for standard input")
        add("--json", action="store_true", help="print one verdict a line, as JSON")

    def run(self, arguments: Namespace) -> int:
        rulebook, status = self.rulebook(), OK
        for name in files.expand(arguments.files):
            try:
                verdict = evaluate(rulebook, read_force(rulebook, decode_json(files.read(name))))
            except DocumentError as error:
                status = FAILED
                self.print_faults(name, error, arguments.json)
                continue
            status = max(status, OK if verdict.legal else NOT_LEGAL)
            if arguments.json:
                self.print_line(json.dumps(verdict_json(verdict)))
            else:
                for line in verdict_lines(files.label(name), verdict):
                    self.print_line(line)
        return status
