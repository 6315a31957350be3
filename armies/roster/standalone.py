"""The roster as one HTML file that needs nothing else: styles, type and symbols are inside it."""

import base64
from functools import cache

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from ..engine.verdict import Verdict
from .build import build_roster
from .colours import side_styles

FACE = "fonts/oswald-500.woff2"


def roster_html(verdict: Verdict) -> str:
    context = {
        "roster": build_roster(verdict),
        "standalone": True,
        "side_styles": side_styles(verdict.resolved.rulebook),
        **_own_files(),
    }
    return render_to_string("roster/standalone.html", context)


@cache
def _own_files() -> dict[str, SafeString]:
    static = settings.SHIPPED_DIR / "static"
    face = base64.b64encode((static / FACE).read_bytes()).decode()
    sheets = [(static / "css" / name).read_text("utf-8") for name in ("base.css", "roster.css")]
    styles = "\n".join(sheets).replace(f"../{FACE}", f"data:font/woff2;base64,{face}")
    symbols = (static / "symbols.svg").read_text("utf-8")
    return {"styles": mark_safe(styles), "symbols": mark_safe(symbols)}
