"""The force that every measurement uses: legal, mounted, and with options on many units."""

from pathlib import Path

TWENTY_UNITS = (Path(__file__).parent / "twenty-units.json").read_bytes()
