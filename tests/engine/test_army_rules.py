"""The rules that army books need, on a made-up army whose figures no correction can move."""

from dataclasses import replace

import pytest

from armies.engine.catalogue import MenAtQuality, Option, OptionAtQuality, SpecialRule, UnitType
from armies.engine.document import DocumentError, read_force, write_force
from armies.engine.edits import EditError, force_settings, loadout, platoons
from armies.engine.evaluate import evaluate
from armies.engine.fixes import fixes_for
from armies.engine.force import Force, Platoon, Unit
from armies.engine.generator import complete
from armies.engine.generator.builds import builds
from armies.engine.rulebook import MAX_PLATOON_RULES, Rulebook
from armies.engine.rules import PlatoonTerms, Rule, Selector, Slot, Terms
from armies.engine.starting import start_force
from armies.engine.vocabulary import RuleKind
from tests.notation import document, platoon

LMG = Option("lmg", "LMG", 20, takes=2, by_quality=(OptionAtQuality("veteran", 2, 25),))
SMG = Option("smg", "SMG", 3, max=4, takes=1, by_quality=(OptionAtQuality("inexperienced", 0, 3),))
COMMAND = Option("command", "Command vehicle", 25, adds_rule="commands")
PER_MAN = {"inexperienced": 7, "regular": 10, "veteran": 13}
UNIT_TYPES = [
    UnitType(
        "squad",
        "Squad",
        "squad",
        {quality: 5 * each for quality, each in PER_MAN.items()},
        min_men=5,
        max_men=10,
        extra_man=PER_MAN,
        options={"lmg": LMG, "smg": SMG},
        men_by_quality=(MenAtQuality("veteran", 4, 8),),
    ),
    UnitType("spotter", "Free Spotter", "observer", {"regular": 0}, min_men=1, max_men=1),
    UnitType(
        "levy",
        "Free Levy",
        "squad",
        {"inexperienced": 0},
        min_men=5,
        max_men=10,
        options={"lmg": Option("lmg", "LMG", 0, takes=2)},
    ),
    UnitType("tank", "Tank", "tank", {"regular": 100}),
    UnitType(
        "staff-car", "Staff Car", "armoured-car", {"regular": 60}, special_rules=("commands",)
    ),
]


def rule(kind, text="So it is.", units=(), **fields):
    return Rule(RuleKind(kind), text, "The book", units=frozenset(units), **fields)


def selector(slug, *rules, army="ruritanian"):
    slots = [
        Slot("squads", "Squads", 0, 5, ("squad",), "The book"),
        Slot("armour", "Vehicles", int(slug == "armoured"), 3, ("tank", "staff-car"), "The book"),
        Slot("spotter", "Free spotter", 0, 1, ("spotter",), "The book"),
        Slot("levy", "Free levy", 0, 1, ("levy",), "The book"),
    ]
    return Selector(slug, slug.title(), "red", "The book", tuple(slots), rules, army=army)


IN_BOOKS = frozenset({"generic", "desert", "armoured"})
GENERAL = (
    rule("free", "One spotter is free.", ["spotter"], selectors=IN_BOOKS),
    rule(
        "free",
        "Two raw squads earn a copy.",
        ["levy"],
        selectors=IN_BOOKS,
        needs_count=2,
        needs_units=frozenset({"squad"}),
        qualities=("inexperienced",),
        is_copy=True,
    ),
    rule("choice", "Choose a spirit.", choices=("bold", "calm"), selectors=frozenset({"generic"})),
    rule("choice", "How bold?", choices=("rash", "keen"), if_chosen="bold", in_army_books=True),
    rule("army-rule", special_rule="proud", selectors=frozenset({"generic"})),
    rule("bar", "No tanks in town.", ["tank"], settings=frozenset({"paris"})),
)
SELECTORS = [
    selector("generic"),
    selector(
        "desert",
        rule("price", units=["tank"], cost={"regular": 120, "veteran": 140}),
        rule("price", units=["squad"], cost={"regular": 55}, extra_man={"regular": 11}),
        rule("bar-option", units=["squad"], options=("smg",)),
        rule("choice", "Choose a book.", choices=("old", "new"), special_rule="old"),
        rule("price", units=["staff-car"], cost={"regular": 50}, if_chosen="new"),
    ),
    selector(
        "armoured",
        rule("grant", "One commands.", ["tank", "staff-car"], option=COMMAND, min=1, count=1),
    ),
    selector("campaign", army=""),
]
NAMES = ("bold", "calm", "rash", "keen", "old", "new", "proud", "commands")
BOOK = Rulebook(
    "test",
    {each.slug: each for each in UNIT_TYPES},
    {},
    {each.slug: each for each in SELECTORS},
    {
        (None, "red"): Terms(
            None,
            "red",
            "Free play",
            "The book",
            1000,
            platoons={each.slug: PlatoonTerms(each.slug, 0, None) for each in SELECTORS},
        )
    },
    {},
    {slug: SpecialRule(slug, slug.title(), "army", "", "The book") for slug in NAMES},
    {},
    GENERAL,
)
RAW = "squad inexperienced"


def judged(*lines, selector="generic", more=(), **keys):
    written = document(platoon(selector, *lines), *more, side="red", **keys)
    return evaluate(BOOK, read_force(BOOK, written))


def outcome(*lines, **keys):
    verdict = judged(*lines, **keys)
    return [problem.code for problem in verdict.problems], verdict.points


def fixes(verdict):
    """Each problem's fixes, all of which must leave the force legal."""
    found = [fix for each in fixes_for(verdict).values() for fix in each]
    assert all(evaluate(BOOK, fix.force).legal for fix in found)
    return [fix.label for fix in found]


@pytest.mark.parametrize(
    ("lines", "codes", "points"),
    [
        (["spotter"], [], 0),
        (["2x spotter"], ["slot-max"], 0),
        ([RAW, "squad", "levy"], ["unit-not-allowed"], 85),
        ([RAW, RAW, "levy"], [], 70),
        ([RAW, f"{RAW} men=7", "levy men=6"], ["unit-not-allowed"], 84),
        ([RAW, f"{RAW} lmg", "levy lmg"], ["unit-not-allowed"], 90),
        ([f"2x {RAW} men=7 lmg", "levy men=7 lmg"], [], 138),
        (["squad veteran"], [], 52),
        (["squad veteran men=8 lmg=2"], [], 154),
        (["squad veteran men=9"], ["men-out-of-range"], 117),
        (["squad men=4"], ["men-out-of-range"], 40),
        (["squad men=8 lmg=2"], ["option-limit"], 120),
        ([f"{RAW} smg"], ["option-not-allowed"], 35),
    ],
)
def test_free_units_and_limits_by_quality(lines, codes, points):
    assert outcome(lines) == (codes, points)


def test_an_army_has_one_free_unit_however_many_platoons():
    verdict = judged("spotter id=a", more=[platoon("desert", "spotter id=b")])
    assert [(p.code, p.units) for p in verdict.problems] == [("unit-not-allowed", ("b",))]
    assert fixes(verdict) == ["Remove Free Spotter #2"]


def test_a_free_unit_is_earned_by_any_platoon():
    assert outcome(RAW, "levy", more=[platoon("desert", RAW)]) == ([], 70)
    assert fixes(judged(RAW, "levy")) == ["Add a Squad", "Remove Free Levy"]


def test_a_copy_that_has_too_much_is_made_like_the_cheapest():
    verdict = judged(f"{RAW} men=6", f"{RAW} men=9", "levy men=9 lmg")
    assert fixes(verdict) == ["Make it like Squad #1", "Remove Free Levy"]


@pytest.mark.parametrize(
    ("line", "generic", "desert"),
    [
        ("tank", ([], 100), ([], 120)),
        ("tank veteran", (["quality-not-allowed"], 100), ([], 140)),
        ("squad men=7", ([], 70), ([], 77)),
        ("squad veteran men=7", ([], 91), ([], 91)),
        ("squad smg", ([], 53), (["option-not-allowed"], 55)),
        ("squad veteran smg", ([], 55), (["option-not-allowed"], 52)),
    ],
)
def test_a_theatres_prices_and_barred_options_hold_there_alone(line, generic, desert):
    assert (outcome(line), outcome(line, selector="desert")) == (generic, desert)


def test_looking_for_a_fix_carries_no_price_into_another_platoon():
    rulebook = replace(BOOK)
    written = document(platoon("desert", "4x tank"), platoon("generic"), side="red")
    [[move, *_]] = fixes_for(evaluate(rulebook, read_force(rulebook, written))).values()
    assert (move.label, move.cost) == ("Move Tank #4 to Generic", -20)


@pytest.mark.parametrize(
    ("chosen", "codes", "hints", "held", "labels"),
    [
        ([], [], 1, ("proud",), []),
        (["calm"], [], 0, ("proud", "calm"), []),
        (["bold"], [], 1, ("proud", "bold"), []),
        (["keen", "bold"], [], 0, ("proud", "bold", "keen"), []),
        (["calm", "bold"], ["option-limit"], 0, ("proud", "calm"), ["Drop Bold"]),
        (["calm", "keen"], ["option-not-allowed"], 0, ("proud", "calm"), ["Drop Keen"]),
        (["new"], ["option-not-allowed"], 1, ("proud",), ["Drop New"]),
    ],
)
def test_an_army_makes_each_choice_once(chosen, codes, hints, held, labels):
    verdict = judged(army_rules=chosen)
    assert [problem.code for problem in verdict.problems] == codes
    assert [hint.code for hint in verdict.hints] == ["army-rule-unchosen"] * hints
    assert (verdict.resolved.army_rules, fixes(verdict)) == (held, labels)


def test_a_choice_with_a_default_holds_until_another_is_made():
    usual, other = (judged("staff-car", selector="desert", army_rules=r) for r in ([], ["new"]))
    assert (usual.resolved.army_rules, usual.hints, usual.points) == (("old",), (), 60)
    assert (other.resolved.army_rules, other.hints, other.points) == (("new",), (), 50)


def test_the_choice_is_read_and_written_and_absent_when_there_is_none():
    force = judged(army_rules=["Bold", "keen", "bold"]).resolved.force
    assert write_force(force)["army_rules"] == ["bold", "keen"]
    assert "army_rules" not in write_force(judged().resolved.force)
    with pytest.raises(DocumentError) as refusal:
        judged(army_rules=["bald"])
    assert [fault.path for fault in refusal.value.faults] == ["army_rules[0]"]


def test_a_chosen_rule_goes_with_what_offered_it_and_a_note_says_so():
    before = judged(army_rules=["bold", "keen"], more=[platoon("armoured", "staff-car")]).resolved
    both = ("The army gives up Bold and Keen.",)
    for edited, left, notes in (
        (force_settings.choose_army_rule(before, "rash"), ("bold", "rash"), ()),
        (force_settings.choose_army_rule(before, "calm"), ("calm",), ("The army gives up Keen.",)),
        (force_settings.drop_army_rule(before, "bold"), (), ("The army gives up Keen.",)),
        (platoons.set_selector(before, 0, "desert"), (), both),
        (platoons.remove_platoon(before, 0), (), both),
        (platoons.set_selector(before, 1, "desert"), ("bold", "keen"), ()),
    ):
        assert (edited.force.army_rules, edited.notes) == (left, notes)
    with pytest.raises(EditError):
        force_settings.choose_army_rule(before, "new")


@pytest.mark.parametrize(
    ("line", "quality", "men", "options"),
    [
        ("squad men=10 lmg smg=2", "veteran", 8, {"lmg": 1, "smg": 2}),
        ("squad veteran men=4 lmg smg", "inexperienced", 5, {"lmg": 1}),
        ("squad veteran men=8 lmg=2", "regular", 8, {"lmg": 1}),
    ],
)
def test_a_change_of_quality_keeps_what_it_can(line, quality, men, options):
    edited = loadout.set_quality(judged(f"{line} id=a").resolved, "a", quality)
    assert edited.force.units == [Unit("a", "squad", quality, men, options)]
    assert edited.notes
    assert evaluate(BOOK, edited.force).legal


@pytest.mark.parametrize(
    ("lines", "codes", "points", "labels"),
    [
        (["tank"], ["slot-min"], 100, ["Give Command vehicle to Tank"]),
        (["tank", "tank command"], [], 225, []),
        (["tank", "staff-car"], [], 160, []),
        (["2x tank command"], ["option-limit"], 250, ["Take Command vehicle from Tank #2"]),
        ([], ["slot-min"], 0, ["Add a Staff Car", "Add a Tank, and give Command vehicle to Tank"]),
    ],
)
def test_an_armoured_platoon_has_one_command_vehicle(lines, codes, points, labels):
    assert outcome(lines, selector="armoured") == (codes, points)
    assert fixes(judged(lines, selector="armoured")) == labels


def test_a_new_armoured_platoon_has_its_command_vehicle():
    [tank] = start_force(BOOK, Force("red", 1000), "armoured").units
    assert (tank.slug, tank.options) == ("tank", {"command": 1})


def test_the_generator_makes_the_choices_and_takes_what_is_free_or_earned():
    written = document(platoon("generic", f"2x {RAW} men=7 lmg"), side="red", points=138)
    force = complete(BOOK, read_force(BOOK, written), 1).force
    free = {unit.slug: (unit.men, unit.options) for unit in force.units[2:]}
    assert free == {"spotter": (None, {}), "levy": (7, {"lmg": 1})}
    assert evaluate(BOOK, force).hints == ()


def test_a_quality_that_may_have_fewer_men_is_worth_no_more_for_it():
    rules = BOOK.platoon_rules(Force("red", 0), "generic")
    plain = {(b.quality, b.men): b.worth for b in builds(BOOK, rules, "squad") if not b.options}
    assert plain["veteran", 8] - plain["regular", 8] == pytest.approx(0.7 * 24)


def test_a_campaigns_general_rules_and_an_army_books_keep_apart():
    assert outcome("tank", selector="campaign") == (["unit-not-allowed"], 100)
    assert outcome("tank") == ([], 100)
    assert judged(selector="campaign").resolved.army_rules == ()


def test_no_shipped_rule_crosses_between_paris_and_the_army_books(rulebook):
    def rules_in(of_books, setting):
        return {
            rule
            for each in rulebook.selectors.values()
            if bool(each.army) == of_books
            for rule in rulebook.platoon_rules(
                Force(each.side, 0, setting=setting), each.slug
            ).rules
        }

    for of_books in (False, True):
        by_setting = {frozenset(rules_in(of_books, setting)) for setting in rulebook.settings}
        assert (len(by_setting) == 1) == of_books
    assert rules_in(False, "paris").isdisjoint(rules_in(True, "paris"))


def test_only_so_many_platoons_rules_are_kept():
    rulebook = replace(BOOK)
    for number in range(MAX_PLATOON_RULES + 1):
        evaluate(rulebook, Force("red", 0, (Platoon(f"gone-{number}"),)))
    assert len(rulebook._platoon_rules) <= MAX_PLATOON_RULES
