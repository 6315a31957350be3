import shutil
import tempfile
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from armies.catalogue import CatalogueError
from armies.common.console import printable_line
from armies.common.fixtures.added import REPORT_FILE, write_pack
from armies.converter import writing
from armies.converter.conversion import Conversion
from armies.converter.files import (
    CATALOGUE,
    GAME_SYSTEM,
    ConversionError,
    find_game_system,
    read_xml,
)
from armies.engine.rulebook import Rulebook
from scenarios.loading import load_catalogue, loader


class Command(BaseCommand):
    help = (
        "Turn BSData catalogues into packs in the data folder, and load them.\n"
        "It reports what it couldn't express, and which prices look like slips."
    )
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("files", nargs="+", type=Path, metavar="FILE", help="a .cat or .catz")
        add("--game-system", type=Path, metavar="FILE", help="the .gst or .gstz, if elsewhere")
        add("--into", type=Path, metavar="FOLDER", help="write the packs there, and load nothing")

    def handle(self, *args: Any, files: list[Path], into: Path | None, **options: Any) -> None:
        try:
            sources = [_read(file, options["game_system"]) for file in files]
            rulebook = loader(None, army_books=False).rulebook()
            made = [_converted(*source, rulebook) for source in sources]
            packs = {each.army.pack: writing.texts_of(each) for each in made}
            folder = into or settings.DATA_DIR / "packs"
            for pack in packs:
                writing.refuse_to_replace(folder / pack)
                writing.refuse_to_replace(settings.CATALOGUE_DIR / "packs" / pack)
            _check(packs, with_added=into is None)
            for pack, texts in packs.items():
                write_pack(folder / pack, texts)
            if into is None:
                load_catalogue()
        except (ConversionError, CatalogueError) as error:
            raise CommandError(f"No army was added.\n{error}") from None
        except OSError as error:
            raise CommandError(f"Can't use {error.filename}: {error.strerror}.") from None
        for texts in packs.values() if options["verbosity"] else ():
            for line in [*texts[REPORT_FILE].splitlines(), ""]:
                self.stdout.write(printable_line(line))


def _read(file: Path, game_system: Path | None) -> tuple[Path, Element, Element]:
    root = read_xml(file, CATALOGUE)
    if game_system:
        return file, root, read_xml(game_system, GAME_SYSTEM)
    return file, root, find_game_system(file, root.get("gameSystemId", ""))


def _converted(file: Path, root: Element, system: Element, rulebook: Rulebook) -> Conversion:
    try:
        return Conversion(root, system, rulebook)
    except ConversionError as error:
        raise ConversionError(f"{file}: {error}") from None


def _check(packs: dict[str, dict[str, str]], with_added: bool) -> None:
    """The whole catalogue is read with them, in a folder that is thrown away."""
    with tempfile.TemporaryDirectory() as scratch:
        if with_added and (added := settings.DATA_DIR / "packs").is_dir():
            shutil.copytree(added, Path(scratch, "packs"))
        for pack, texts in packs.items():
            write_pack(Path(scratch, "packs", pack), texts)
        loader(Path(scratch)).rulebook()
