"""The CSS that can't be a static file: the sides' colours, and the words on a printed sheet."""

import json
import zlib

from ..engine.rulebook import Rulebook
from ..engine.translation import gettext as _


def generated_css(rulebook: Rulebook) -> str:
    """Defines `--side-SLUG` on the page, and `--side` inside `class="side-SLUG"`."""
    sides = [side for side in rulebook.sides.values() if side.colour]
    light = " ".join(f"--side-{side.slug}: {side.colour};" for side in sides)
    dark = " ".join(f"--side-{side.slug}: {side.dark_colour or side.colour};" for side in sides)
    sheet, not_legal = (
        json.dumps(text, ensure_ascii=False)
        for text in (_("Sheet {number} of {total}"), _("Not legal").upper())
    )
    sheet = sheet.format(number='" counter(page) "', total='" counter(pages) "')
    return (
        f":root {{ {light} --sheet-number: {sheet}; --not-legal: {not_legal}; }}\n"
        f"@media screen and (prefers-color-scheme: dark) {{ :root {{ {dark} }} }}\n"
        + "".join(f".side-{side.slug} {{ --side: var(--side-{side.slug}); }}\n" for side in sides)
    )


def generated_css_version(rulebook: Rulebook) -> str:
    return f"{zlib.crc32(generated_css(rulebook).encode()):08x}"
