"""Every rule has a short reminder, which agrees with the rule's figures."""

import re

from armies.engine.fact_sources import FACT_SOURCES
from armies.engine.profile import FACING_PEN
from scenarios.briefing import brief_of


def test_all_that_any_source_describes_have_a_line_or_two(rulebook):
    rules = rulebook.special_rules.values()
    only_named = {rule.slug for rule in rules if not 0 < len(rule.reminder) <= 250}
    assert only_named == {"minefields", "soviet-tank-riders", "soviet-teletank"}


def test_what_the_supplement_does_not_describe_names_its_sources(rulebook):
    for rule in (rule for rule in rulebook.special_rules.values() if rule.summary):
        assert bool(rule.fact_sources) != rule.book.startswith("Liberation of Paris"), rule.slug


def said_by(rule):
    """The words that its figures call for."""
    if rule.advance:
        yield f'Advance {rule.advance}", Run {rule.run}"'
    if rule.armour_front:
        yield f"Damage value +{rule.armour_front}"
    for facing in ("side", "rear", "top"):
        if change := getattr(rule, f"pen_{facing}"):
            pen = FACING_PEN[facing] + change
            yield facing
            yield f"+{pen} Pen instead of +{FACING_PEN[facing]}" if pen else "no Pen bonus"
    if rule.command_bonus:
        yield from (f"+{rule.command_bonus} morale", f'within {rule.command_range}"')
    if rule.he_template:
        yield f'{rule.he_template}" template, or {rule.he_hits} hits in a building'
        yield f"Pen +{rule.he_pen} at any range, {rule.he_pins} pins"
    if rule.half_strength:
        yield "lost half"


def test_texts_agree_with_the_figures(rulebook):
    said = [(rule, words) for rule in rulebook.special_rules.values() for words in said_by(rule)]
    assert len(said) > 25
    for rule, words in said:
        assert words in rule.reminder and words in " ".join(rule.summary.split()), rule.slug


def test_a_short_form_has_no_roll_or_distance_that_its_summary_lacks(rulebook):
    def figures(text):
        return set(re.findall(r'\d*D\d|\d+"|(?<!\d)[-+]\d', text))

    for rule in rulebook.special_rules.values():
        assert figures(rule.short_summary) <= figures(rule.summary), rule.slug


def test_rosters_have_street_fighting_just_where_the_brief_does(db, rulebook):
    for (scenario, _), terms in rulebook.terms.items():
        groups = brief_of(scenario).special_rules if scenario else ()
        in_brief = any(r.slug == "street-fighting" for group in groups for r in group.rules)
        assert ("street-fighting" in terms.special_rules) == in_brief, scenario


def test_the_docs_spell_out_every_source(settings):
    page = (settings.SHIPPED_DIR / "docs/sources.md").read_text(encoding="utf-8")
    for source in FACT_SOURCES.values():
        assert f"| {source.key} |" in page and source.name in page and source.url in page
