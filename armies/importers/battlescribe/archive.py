"""The roster inside a .rosz, unpacked in memory and never past the limit."""

import io
import zipfile
import zlib

from ...common.text import ZIP_METHODS, FileError, decode, refuse_other_files
from ...engine import words
from ...engine.document import DocumentError, TooLargeError
from ...engine.document.errors import quoted
from ...engine.translation import gettext_lazy as _, ngettext_lazy
from . import limits, markup

SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
DIRECTORY_ENTRY = b"PK\x01\x02"
ENCRYPTED = 0x1
OFFICE_FILES = {"[Content_Types].xml", "mimetype"}
OPENING_BYTES = 4096
DAMAGED = _("The zip is damaged, or its roster is not the size that it claims. Export it again.")
SEVERAL_ROSTERS = ngettext_lazy(
    "The zip holds {count} roster, {names}. Import one at a time.",
    "The zip holds {count} rosters, among them {names}. Import one at a time.",
)


def unpack(raw: bytes) -> bytes:
    if raw.count(DIRECTORY_ENTRY) > limits.ZIP_MEMBERS:
        raise FileError(limits.TOO_MANY_FILES)
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            if OFFICE_FILES.intersection(archive.namelist()):
                refuse_other_files(raw)
            member = _only_roster(archive)
            if member.file_size > limits.BYTES:
                raise TooLargeError(limits.UNPACKS_TOO_LARGE)
            content = _read(archive, member, limits.BYTES)
    except DocumentError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError,
            OverflowError) as error:  # fmt: skip
        raise FileError(DAMAGED) from error
    if len(content) != member.file_size:
        raise FileError(DAMAGED)
    return content


def _only_roster(archive: zipfile.ZipFile) -> zipfile.ZipInfo:
    rosters = [member for member in archive.infolist() if _is_roster(archive, member)]
    if not rosters:
        raise FileError(_("The zip holds no BattleScribe roster."))
    if len(rosters) > 1:
        names = words.listed(quoted(member.filename) for member in rosters[:3])
        raise FileError(SEVERAL_ROSTERS.format(count=len(rosters), names=names))
    return rosters[0]


def _is_roster(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bool:
    # macOS adds a metadata file for each file, under the same ending.
    if member.filename.rpartition("/")[2].startswith("._"):
        return False
    if member.filename.lower().endswith(".ros"):
        return True
    return bool(markup.ROSTER.search(decode(_read(archive, member, OPENING_BYTES)) or ""))


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo, limit: int) -> bytes:
    if member.flag_bits & ENCRYPTED:
        raise FileError(_("The zip is locked with a password. Export the roster without one."))
    if member.compress_type not in ZIP_METHODS:
        raise FileError(_("The zip is packed in a way that no .rosz is. Unpack it first."))
    with archive.open(member) as file:
        return file.read(limit)
