"""One choice across several platoons, and a change of quality, on the shipped army books."""

from armies.engine.edits.loadout import set_quality
from armies.engine.evaluate import evaluate
from armies.engine.force import Force, Platoon, Unit
from armies.engine.resolve import resolve_force

GENERIC, ALPINI = "italian-reinforced-platoon", "italian-1943-alpini-corps-platoon"
DESERT = "italian-1940-41-italian-armoured-brigade"


def books(rulebook, *selectors, chosen=()):
    force = Force("italian", 1000, tuple(map(Platoon, selectors)), army_rules=chosen)
    verdict = evaluate(rulebook, force)
    used = [s.removeprefix("italian-rules-") for s in verdict.resolved.army_rules if "-rules-" in s]
    return used, [problem.about for problem in verdict.problems if problem.code == "option-limit"]


def test_platoons_default_to_a_book_that_all_of_them_offer(rulebook):
    assert books(rulebook, GENERIC) == (["armies-of-italy"], [])
    assert books(rulebook, GENERIC, ALPINI) == (["case-blue"], [])


def test_an_army_with_two_books_is_not_legal(rulebook):
    assert books(rulebook, ALPINI, DESERT) == (["case-blue", "western-desert"], [""])
    usual = ("italian-rules-armies-of-italy",)
    assert books(rulebook, GENERIC, ALPINI, chosen=usual)[1] == list(usual)


def test_a_squad_keeps_its_men_at_a_quality_that_may_have_fewer(rulebook):
    squad = Unit("s", "american-infantry-squad-late-war")
    force = Force("american", 1000, (Platoon("american-reinforced-platoon", (squad,)),))
    edited = set_quality(resolve_force(rulebook, force), "s", "veteran")
    after = resolve_force(rulebook, edited.force).units["s"]
    assert (after.men, after.unit_type.min_men, after.points, edited.notes) == (6, 5, 78, ())
