"""Where templates, static files and fixtures are: in the checkout, or inside the wheel."""

from pathlib import Path

_ROOT = Path(__file__).resolve().parents[2]
_IN_WHEEL = _ROOT / "config" / "shipped"
SHIPPED_DIR = _IN_WHEEL if _IN_WHEEL.is_dir() else _ROOT
