"""The least points that a game needs, and a pair of forces that is ready to play."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from armies.engine import words
from armies.engine.caching import edition_cache
from armies.engine.force import Force
from armies.engine.generator import NoLegalForceError, complete
from armies.engine.resolve import resolve_force
from armies.engine.rulebook import Rulebook
from armies.engine.translation import gettext as _
from armies.roster.strength import Strength, strength_of
from armies.services.completion import complete_afresh, styles_of

from .core.agreement import Agreement

# Rivoli's opinion, and no rule: 13 dice against 10 will do, but not 14.
MAX_DICE_RATIO = 1.3
TRIES_OF_A_STYLE = 3
# In all, so that a very large game is not kept waiting.
MAX_POINTS_TO_TRY = 36_000


def check_points(rulebook: Rulebook, agreement: Agreement) -> None:
    """Raises NoLegalForceError, with the least that will do, if a side could field nothing."""
    least, side = _least_points(rulebook, replace(agreement, points=0))
    if agreement.points < least:
        message = _(
            "That is too few for the {side} side to field a legal force. "
            "The least that will do is {points}.",
            side=rulebook.side(agreement.fielded_by(side)).name,
            points=words.POINTS.format(count=least),
        )
        raise NoLegalForceError(message, cheapest=least)


@edition_cache(maxsize=32)
def _least_points(rulebook: Rulebook, agreement: Agreement) -> tuple[int, str]:
    """With the side that needs them."""
    needs = dict.fromkeys(agreement.sides, 0)
    for side in agreement.sides:
        empty = agreement.force_to_generate(rulebook, side)
        try:
            complete(rulebook, empty, seed=0)
        except NoLegalForceError as error:
            needs[side] = resolve_force(rulebook, empty).agreed_for(error.cheapest or 0)
    return max((points, side) for side, points in needs.items())


def generate_pair(rulebook: Rulebook, agreement: Agreement, style: str = "") -> dict[str, Force]:
    """The first pair that is no gross mismatch, or else the closest. Raises NoLegalForceError.

    It leaves `style`, by default each side's first, only if that gives no such pair.
    """
    found: dict[str, list[tuple[Force, Strength]]] = {side: [] for side in agreement.sides}
    pairs: list[tuple[tuple[int, float], dict[str, Force]]] = []
    most = max(MAX_POINTS_TO_TRY // max(agreement.points, 1), len(found))
    for side, each_style in islice(_attempts(rulebook, agreement, style), most):
        empty = agreement.force_to_generate(rulebook, side)
        completed = complete_afresh(rulebook, empty, each_style)
        strength = strength_of(completed.verdict)
        found[side].append((completed.force, strength))
        [enemy] = found.keys() - {side}
        pairs += [
            (mismatch(strength, theirs), {side: completed.force, enemy: force})
            for force, theirs in found[enemy]
        ]
        if any(gap <= (0, MAX_DICE_RATIO) for gap, _forces in pairs):
            break
    return min(pairs, key=lambda pair: pair[0])[1]


def mismatch(one: Strength, other: Strength) -> tuple[int, float]:
    """How many sides face armour with nothing to stop it, and the ratio of their order dice."""
    helpless = sum(bool(a.armour and not b.anti_tank) for a, b in ((one, other), (other, one)))
    fewer, more = sorted((one.order_dice, other.order_dice))
    return helpless, more / max(fewer, 1)


def _attempts(rulebook: Rulebook, agreement: Agreement, first: str) -> Iterator[tuple[str, str]]:
    """Each is a side and a style. The scenario's first side is the later to leave its style."""
    styles = {
        side: sorted(
            styles_of(rulebook.terms_for(agreement.empty_force(side))), key=lambda s: s != first
        )
        for side in reversed(agreement.sides)
    }
    yield from [(side, own[0]) for side, own in styles.items()] * TRIES_OF_A_STYLE
    for rank in range(1, max(map(len, styles.values()))):
        for side, own in styles.items():
            yield from [(side, style) for style in own[rank : rank + 1]] * TRIES_OF_A_STYLE
