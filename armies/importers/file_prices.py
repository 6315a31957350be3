"""Keeping a file's prices, as house rules, where they differ from the catalogue's."""

from dataclasses import replace

from ..engine.document import limits
from ..engine.force import Force
from .report import Imported


def with_file_prices(imported: Imported) -> Force:
    prices: dict[str, int] = {}
    for line in imported.report.lines:
        if line.file_points is not None and 0 <= line.file_points <= limits.POINTS and line.ids:
            # A line's price may not divide evenly among its units.
            each, odd = divmod(line.file_points, len(line.ids))
            prices |= {id: each + (index < odd) for index, id in enumerate(line.ids)}
    platoons = [
        replace(p, units=tuple(replace(u, price=prices.get(u.id, u.price)) for u in p.units))
        for p in imported.force.platoons
    ]
    return replace(imported.force, platoons=tuple(platoons))
