"""The house rules that the builder shows and sets."""

from typing import Any

from ..engine.house_rules import own_figures, waivers
from ..engine.resolve import ResolvedUnit
from ..engine.verdict import Verdict
from ..engine.vocabulary import UNLISTED, Code


def house_rule_list(verdict: Verdict) -> dict[str, Any]:
    """For findings.html, which gives each waiver a button to enforce it."""
    return {
        "figures": tuple(own_figures(verdict.resolved)),
        "waivers": [
            (waiver.sentences, waiver.code, waiver.unit.id if waiver.unit else "")
            for waiver in waivers(verdict.resolved, verdict.waived)
        ],
    }


def house_rule_fields(unit: ResolvedUnit) -> dict[str, Any]:
    """For unit/price.html."""
    chosen, unlisted = unit.unit, unit.unit.slug == UNLISTED
    return {
        "price": chosen.price,
        "catalogue_price": unit.catalogue_price,
        "attrition": chosen.attrition,
        "current_attrition": unit.attrition,
        "unlisted": unlisted,
        "quality": chosen.quality if unlisted else None,
        "allowed": Code.UNIT_NOT_ALLOWED in chosen.waived,
    }
