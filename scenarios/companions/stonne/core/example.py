"""The made-up example's names are Rivoli's text: stored in English, read in any language."""

import re

from armies.engine.grammar import Phrase
from armies.engine.translation import gettext_lazy as _

CAMPAIGN = _("Example campaign")
PARENTS = (
    _("Example Guards"),
    _("Example Rifles"),
    _("Example Panzers"),
    _("Example Infantry"),
    _("Example Armour"),
)
GROUPS = (
    _("Guards platoon"),
    _("Anti-tank section"),
    _("Rifle platoon"),
    _("Panzer platoon"),
    _("Pionier section"),
    _("Fusilier platoon"),
    _("Gun section"),
    _("Heavy tank pair"),
    _("Light tank section"),
)
PARENT_NAMES = {name.text: name for name in PARENTS}
GROUP_NAMES = {name.text: name for name in GROUPS}


def campaign_name(stored: str) -> str:
    return str(CAMPAIGN) if stored == CAMPAIGN.text else stored


def parent_name(stored: str) -> str:
    return str(PARENT_NAMES.get(stored, stored))


def group_name(stored: str) -> str:
    """Or a unit's, such as 'Rifle platoon (2)'. One of the example's comes back as a Phrase."""
    group = re.sub(r" \(\d+\)$", "", stored)
    if group not in GROUP_NAMES:
        return stored
    return Phrase.of(stored, stored.replace(group, str(GROUP_NAMES[group])))
