"""Puts the core rules and a game's terrain rules on one sheet."""

from collections.abc import Iterable

from ...engine import words
from ...engine.catalogue import SpecialRule
from ...engine.fact_sources import sources_of
from ...engine.rulebook import Rulebook
from ...engine.translation import gettext as _
from .core_rules import core_sections, footnotes
from .sheet import QuickReference, TerrainRule


def quick_reference(
    rulebook: Rulebook, scenario: str | None, rules: Iterable[SpecialRule] = ()
) -> QuickReference:
    """None is free play. A scenario that has left the catalogue has no terrain rules.

    `rules` are those of the forces that it is printed with.
    """
    sections, terrain = core_sections(rulebook, rules), _terrain_rules(rulebook, scenario)
    # Without the books that a rule was taken from, which the reference gives.
    citations = (rule.citation.partition(" (")[0] for rule in terrain)
    return QuickReference(
        title=_("Quick reference"),
        game=rulebook.scenario_name(scenario) if scenario else _("Free play"),
        warning=_("From fan transcriptions, and not checked against the book."),
        sections=sections,
        terrain_title=_("Terrain in this scenario") if scenario else _("Emplacements"),
        terrain=[TerrainRule(r.slug, r.name, r.reminder or r.citation) for r in terrain],
        terrain_source=words.with_semicolons(dict.fromkeys(citations)),
        footnotes=footnotes(),
        sources_title=_("Sources"),
        sources=sources_of(key for section in sections for key in section.sources),
    )


def _terrain_rules(rulebook: Rulebook, scenario: str | None) -> list[SpecialRule]:
    """The scenario's own, then those of the emplacements that either side may buy."""
    sides = [rulebook.terms[scenario, side] for side in rulebook.sides_of(scenario)]
    slugs = [slug for terms in sides for slug in terms.terrain_rules]
    offered = (rulebook.emplacements[slug] for terms in sides for slug in terms.emplacements)
    slugs += [slug for emplacement in offered for slug in emplacement.special_rules]
    return [rulebook.special_rules[slug] for slug in dict.fromkeys(slugs)]
