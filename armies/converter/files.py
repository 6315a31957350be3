"""BattleScribe's data files, zipped or not, as XML."""

import zipfile
import zlib
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

MAX_MEGABYTES = 20
CATALOGUE, GAME_SYSTEM = "catalogue", "gameSystem"
KINDS = {
    CATALOGUE: "a catalogue (.cat or .catz)",
    GAME_SYSTEM: "a game system (.gst or .gstz)",
    "roster": "a roster, which `rivoli import` reads",
}


class ConversionError(Exception):
    """The message is for whoever ran the command."""


def read_xml(path: Path, kind: str) -> Element:
    """Its tags have no namespace."""
    try:
        root: Element = ElementTree.fromstring(_content(path), forbid_dtd=True)
    except OSError as error:
        raise ConversionError(f"{path}: This can't be read: {error.strerror}.") from None
    except DefusedXmlException:
        raise ConversionError(f"{path}: This XML declares a DTD, as no data file does.") from None
    except (ParseError, LookupError, ValueError) as error:
        raise ConversionError(f"{path}: This is not XML, or is cut short ({error}).") from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    if root.tag != kind:
        found = KINDS.get(root.tag, "some other XML")
        raise ConversionError(f"{path}: This is {found}. It should be {KINDS[kind]}.")
    return root


def find_game_system(catalogue: Path, id: str) -> Element:
    """The one that the catalogue names, among the files beside it."""
    others = []
    for path in sorted(catalogue.parent.iterdir()):
        if path.suffix.lower() in (".gst", ".gstz") and not path.name.startswith("."):
            if (root := read_xml(path, GAME_SYSTEM)).get("id") == id:
                return root
            others.append(path.name)
    wrong = f" It is not written for {', '.join(others)}." if others else ""
    raise ConversionError(
        f"{catalogue}: Put its game system's file (.gst or .gstz) beside it, or name that with "
        f"--game-system.{wrong}"
    )


def _content(path: Path) -> bytes:
    limit = MAX_MEGABYTES * 1024 * 1024
    with path.open("rb") as file:
        content = file.read(limit + 1)
    if content.startswith(b"PK"):
        content = _unzipped(path, limit + 1)
    if len(content) > limit:
        raise ConversionError(f"{path}: This is larger than the limit of {MAX_MEGABYTES} MB.")
    return content


def _unzipped(path: Path, limit: int) -> bytes:
    try:
        with zipfile.ZipFile(path) as archive:
            # macOS adds a hidden file for each file.
            names = [n for n in archive.namelist() if n[-1] != "/" and Path(n).name[0] != "."]
            if len(names) != 1:
                raise ConversionError(f"{path}: This zip holds {len(names)} files, not one.")
            with archive.open(names[0]) as file:
                return file.read(limit)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise ConversionError(f"{path}: This zip is damaged or cut short ({error}).") from None
