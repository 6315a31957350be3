"""Finds the prices of a unit that look like slips."""

from collections.abc import Iterable

from ..engine.vocabulary import QUALITIES
from .forms import quality_of
from .readings import Reading, View

# An inexperienced or veteran unit's price is the regular one, less or more this share of it.
SHARES = (0.2, 0.3)
TOLERANCE = 2
# What a veteran pays on top for each of these.
VETERANS_PAY = {"gyro-stabilisers": 10}
MAN_STEP = 3
PRICED_BY_THE_MAN = ("officer", "medic", "observer", "squad")


def doubts_about(view: View, kind: str) -> dict[str, str]:
    """By the key of the figure: why it looks like a slip."""
    view = {quality: view[quality] for quality in QUALITIES if quality in view}
    if kind in PRICED_BY_THE_MAN:
        men = {quality: each.extra_man for quality, each in view.items() if each.extra_man}
        if not _is_in_step(men):
            return {
                "extra_man": f"its men cost {_slashed(men.values())}, where the usual step is 3"
            }
        return {}
    # What a variant or a weapon adds may be the same at every quality.
    whole = {quality: reading.cost for quality, reading in view.items()}
    ratings = {quality: _rating_cost(reading) for quality, reading in view.items()}
    rules = {slug for reading in view.values() for slug in reading.rules}
    extra = sum(VETERANS_PAY.get(slug, 0) for slug in rules)
    if _is_in_ratio(whole, extra) or _is_in_ratio(ratings, extra):
        return {}
    return {"cost": f"{_slashed(whole.values())} is off the usual ratios between qualities"}


def _step(quality: str) -> int:
    return QUALITIES.index(quality) - 1


def _slashed(prices: Iterable[int]) -> str:
    return "/".join(map(str, prices))


def _rating_cost(reading: Reading) -> int:
    form = reading.form
    return sum(entry.cost(form.selected) for entry in form.chosen if quality_of(entry))


def _is_in_step(men: dict[str, int]) -> bool:
    as_regulars = [price - MAN_STEP * _step(quality) for quality, price in men.items()]
    return not men or max(as_regulars) - min(as_regulars) <= 1


def _is_in_ratio(cost: dict[str, int], veterans_pay: int) -> bool:
    if len(cost) < 2:
        return True
    # With no regular price, the others stand either side of it.
    regular = cost.get("regular", sum(cost.values()) / len(cost))

    def fits(share: float, extra: int) -> bool:
        usual = {quality: regular * (1 + share * _step(quality)) for quality in QUALITIES}
        usual["veteran"] += extra
        return all(abs(price - usual[quality]) <= TOLERANCE for quality, price in cost.items())

    return any(fits(share, extra) for share in SHARES for extra in (0, veterans_pay))
