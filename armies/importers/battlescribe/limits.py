"""How large a roster may be. Each unit takes about 6 KB, since it repeats the text of its rules."""

MEGABYTES = 10
BYTES = MEGABYTES * 1024 * 1024
TOO_LARGE = f"The file is larger than the limit of {MEGABYTES} MB."
ZIP_MEMBERS = 100
# XML elements or JSON objects and arrays, of which a unit has about 60.
PARTS = 200_000
DEPTH = 40
SELECTIONS = 10_000
