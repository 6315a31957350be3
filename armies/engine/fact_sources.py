"""The fan transcriptions that the core rules' figures and reminders rest on."""

from collections.abc import Iterable
from dataclasses import dataclass

from .translation import Translated, gettext_lazy as _

NOT_CHECKED = _(
    "The core rules' figures and reminders come from fan transcriptions, and are not checked "
    "against the book."
)


@dataclass(frozen=True)
class FactSource:
    """A `name` that is a title stays as it is. One that describes the source is translated."""

    key: str
    name: Translated[str] = Translated()
    url: str = ""


FACT_SOURCES = {
    source.key: source
    for source in (
        FactSource("BK", "Barracks (b4a7ac8)", "https://github.com/fjlaubscher/barracks"),
        FactSource("BS", "BSData (d939efb)", "https://github.com/BSData/boltaction"),
        FactSource(
            "NK",
            "Bolt Action Reimplemented (d14e094)",
            "https://github.com/nottsknight/bolt-action-reimplemented",
        ),
        FactSource(
            "VL",
            "Bolt Action Army Builder (62a246d)",
            "https://github.com/VS-LIU/Bolt-Action-Army-Builder",
        ),
        FactSource("PS", _("2nd edition playsheet"), "https://it.scribd.com/document/460435969"),
        FactSource(
            "QRS",
            _("2nd edition quick reference"),
            "https://pdfhall.com/bolt-action-2nd-edition_5bda8dd2097c47a4028b458c.html",
        ),
        FactSource("JAY", _("Jay's reference"), "https://ru.scribd.com/document/424833579"),
        FactSource(
            "ARB", _("ARBBL game notes"), "http://arbbl.com/forum/viewtopic.php?f=45&t=1783"
        ),
        FactSource(
            "RED",
            "Learning the Rules, Redditch Tabletop Gamers",
            "https://forum.redditchtabletopgamers.com/showthread.php?tid=3460",
        ),
        FactSource("WF1", _("Warlord forum on HQs (1)"), "https://warlordgames.com/?p=141883"),
        FactSource("WF2", _("Warlord forum on HQs (2)"), "https://warlordgames.com/?p=173213"),
        FactSource(
            "WF3", _("Warlord forum, on the 3rd edition"), "https://warlordgames.com/?p=190614"
        ),
        FactSource(
            "CD",
            "Anatomy of an Army List, Chicago Dice",
            "https://chicagodice.org/bolt-action-beginners-guide/anatomy-of-an-army-list/",
        ),
        FactSource(
            "XP",
            _("Tank War tournament notes, Xpidemix"),
            "https://xpidemix.com/radio-network-and-crew-rules-in-tank-war-20th-may-2023-tournament/",
        ),
        FactSource("1E1", _("1st edition reference"), "https://ar.scribd.com/document/126057308"),
        FactSource(
            "1E2",
            _("1st edition review, Dice of Legends"),
            "http://diceoflegends.blogspot.com/2012/11/bolt-action-review-part-5-close-combat.html",
        ),
        FactSource("SIM", _("A public shooting simulator, of no stated edition")),
    )
}


def sources_of(keys: Iterable[str]) -> tuple[FactSource, ...]:
    """Each once, in the order above."""
    wanted = set(keys)
    return tuple(source for key, source in FACT_SOURCES.items() if key in wanted)
