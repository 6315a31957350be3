"""The roster inside a .rosz, unpacked in memory and never past the limit."""

import io
import zipfile
import zlib

from ...common.text import refuse_other_files
from ...engine import words
from ...engine.document import DocumentError, TooLargeError
from ...engine.document.errors import quoted
from . import limits, markup
from .errors import RosterError

SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
DIRECTORY_ENTRY = b"PK\x01\x02"
ENCRYPTED = 0x1
# zipfile can stop these part-way. It would unpack a bzip2 or LZMA bomb whole.
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
OFFICE_FILES = {"[Content_Types].xml", "mimetype"}
OPENING = 4096
DAMAGED = "The zip is damaged, or its roster is not the size that it claims. Export it again."


def is_zip(raw: bytes) -> bool:
    return raw.startswith(SIGNATURES)


def unpack(raw: bytes) -> bytes:
    if raw.count(DIRECTORY_ENTRY) > limits.ZIP_MEMBERS:
        raise RosterError(f"The zip holds more than {limits.ZIP_MEMBERS} files. Send one roster.")
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            if OFFICE_FILES.intersection(archive.namelist()):
                refuse_other_files(raw)
            member = _only_roster(archive)
            if member.file_size > limits.BYTES:
                raise TooLargeError(
                    f"The zip unpacks to more than the limit of {limits.MEGABYTES} MB."
                )
            content = _read(archive, member, limits.BYTES)
    except DocumentError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError,
            OverflowError) as error:  # fmt: skip
        raise RosterError(DAMAGED) from error
    if len(content) != member.file_size:
        raise RosterError(DAMAGED)
    return content


def _only_roster(archive: zipfile.ZipFile) -> zipfile.ZipInfo:
    rosters = [member for member in archive.infolist() if _is_roster(archive, member)]
    if not rosters:
        raise RosterError("The zip holds no BattleScribe roster.")
    if len(rosters) > 1:
        names = words.listed(quoted(member.filename) for member in rosters[:3])
        raise RosterError(
            f"The zip holds {len(rosters)} rosters, among them {names}. Import one at a time."
        )
    return rosters[0]


def _is_roster(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bool:
    # macOS adds a shadow of each file, under the same ending.
    if member.filename.rpartition("/")[2].startswith("._"):
        return False
    if member.filename.lower().endswith(".ros"):
        return True
    return markup.mentions_roster(markup.text_of(_read(archive, member, OPENING)))


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo, most: int) -> bytes:
    if member.flag_bits & ENCRYPTED:
        raise RosterError("The zip is locked with a password. Export the roster without one.")
    if member.compress_type not in METHODS:
        raise RosterError("The zip is packed in a way that no .rosz is. Unpack it first.")
    with archive.open(member) as file:
        return file.read(most)
