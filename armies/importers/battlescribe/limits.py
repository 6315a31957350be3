"""How large a roster may be. Each unit takes about 6 KB, since it repeats the text of its rules."""

from ...engine.translation import gettext_lazy as _

MEGABYTES = 10
BYTES = MEGABYTES * 1024 * 1024
TOO_LARGE = _("The file is larger than the limit of {limit} MB.", limit=MEGABYTES)
TEXT_TOO_LARGE = _("The file is larger than the limit of {limit} MB.", limit=1)
UNPACKS_TOO_LARGE = _("The zip unpacks to more than the limit of {limit} MB.", limit=MEGABYTES)
ZIP_MEMBERS = 100
TOO_MANY_FILES = _("The zip holds more than {limit} files. Send one roster.", limit=ZIP_MEMBERS)
# XML elements or JSON objects and arrays, of which a unit has about 60.
PARTS = 200_000
TOO_MANY_PARTS = _("The roster has more than the limit of {limit:,} parts.", limit=PARTS)
DEPTH = 40
TOO_DEEP = _("The roster is nested too deeply.")
SELECTIONS = 10_000
TOO_MANY_SELECTIONS = _(
    "The roster has more than the limit of {limit:,} selections.", limit=SELECTIONS
)
