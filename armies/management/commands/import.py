from argparse import ArgumentParser, Namespace

from ...engine.document import DocumentError, write_force
from ...engine.evaluate import evaluate
from ...engine.fixes import verdict_json
from ...engine.translation import gettext as _
from ...importers import import_force
from ...importers.battlescribe import limits
from .. import files
from ..base import FAILED, ForceCommand
from ..reports import import_lines


class Command(ForceCommand):
    help = (
        "Turn a roster, a typed list or a spreadsheet into a force document.\n"
        "The document goes to standard output, and a report of what each line became to standard "
        "error. Exits 0 if the file was read, legal or not, and 2 if it can't be."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", metavar="FILE", help=".ros, .rosz, JSON, .xlsx, CSV or text; - for stdin")
        add("--scenario", metavar="SLUG", help="the scenario, or free-play, whatever the file says")
        add("--side", metavar="SIDE", help="the side's slug, whatever the file says")
        add("--points", type=int, metavar="N", help="the agreed points, whatever the file says")
        add("-o", "--output", metavar="OUT", help="write to this file, not to standard output")
        add(
            "--json",
            action="store_true",
            help="give the force, verdict and report, as the API does",
        )

    def run(self, arguments: Namespace) -> int:
        rulebook, name, output = self.rulebook(), arguments.file, arguments.output
        terms = {key: getattr(arguments, key) for key in ("scenario", "side", "points")}
        try:
            imported = import_force(rulebook, files.read(name, limits.BYTES), **terms)
        except DocumentError as error:
            self.print_faults(name, error, arguments.json)
            return FAILED
        verdict, result = evaluate(rulebook, imported.force), write_force(imported.force)
        if arguments.json:
            report = imported.report.as_json()
            result = {"force": result, "verdict": verdict_json(verdict), "report": report}
        else:
            for line in import_lines(files.label(name), imported.report, verdict):
                self.print_error(line)
        if files.same(name, output):
            message = _("{file}: This is the file being imported. Write to another.", file=output)
            self.print_error(message)
            return FAILED
        return self.write_json(result, output)
