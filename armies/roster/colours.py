"""The sides' colours as CSS, for the site's pages and the standalone roster."""

import zlib

from ..engine.rulebook import Rulebook


def side_styles(rulebook: Rulebook) -> str:
    """Defines `--side-SLUG` on the page, and `--side` inside `class="side-SLUG"`."""
    sides = [side for side in rulebook.sides.values() if side.colour]
    light = " ".join(f"--side-{side.slug}: {side.colour};" for side in sides)
    dark = " ".join(f"--side-{side.slug}: {side.dark_colour or side.colour};" for side in sides)
    return (
        f":root {{ {light} }}\n"
        f"@media screen and (prefers-color-scheme: dark) {{ :root {{ {dark} }} }}\n"
        + "".join(f".side-{side.slug} {{ --side: var(--side-{side.slug}); }}\n" for side in sides)
    )


def side_styles_version(rulebook: Rulebook) -> str:
    return f"{zlib.crc32(side_styles(rulebook).encode()):08x}"
