"""The roster as one HTML file that needs nothing else: styles, font and symbols are inside it."""

import base64
from functools import cache

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from ..engine.collection import Collection
from ..engine.verdict import Verdict
from .build import build_roster
from .styles import generated_css

FONT = "fonts/oswald-500.woff2"
SHEETS = ("base.css", "profile.css", "roster.css")


def roster_html(verdict: Verdict, collection: Collection | None = None) -> str:
    generated = mark_safe(generated_css(verdict.resolved.rulebook))
    roster = build_roster(verdict, collection)
    context = {"roster": roster, "standalone": True, "generated_css": generated}
    return render_to_string("roster/standalone.html", context | _static_files())


@cache
def _static_files() -> dict[str, SafeString]:
    static = settings.SHIPPED_DIR / "static"
    font = base64.b64encode((static / FONT).read_bytes()).decode()
    sheets = [(static / "css" / name).read_text("utf-8") for name in SHEETS]
    styles = "\n".join(sheets).replace(f"../{FONT}", f"data:font/woff2;base64,{font}")
    symbols = (static / "symbols.svg").read_text("utf-8")
    return {"styles": mark_safe(styles), "symbols": mark_safe(symbols)}
