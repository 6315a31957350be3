import pytest

from armies.common.serializers import validated
from armies.engine.document import DocumentError
from scenarios.companions.dinant.core.sharing import Share, check, lawful_shares
from scenarios.companions.dinant.core.state import Chit
from scenarios.companions.dinant.serializers import DinantSharingSerializer


def chit(face, eliminated=()):
    return Chit(1, "red", "french", "", ["Point", "Other"], "Point", [*eliminated], face=face)


def read_shares(shares, chit):
    sent = validated(DinantSharingSerializer, {"chit": chit.number, "shares": shares})
    return lawful_shares(chit, [Share(**share) for share in sent["shares"]])


@pytest.mark.parametrize(
    ("face", "point", "other", "codes"),
    [
        ("2L+R", (1, 1), (1, 0), []),
        ("2L+R", (2, 0), (0, 1), []),
        ("2L+R", (1, 0), (1, 1), ["share-point"]),
        ("LR", (1, 0), (0, 1), []),
        ("LR", (0, 1), (1, 0), ["share-point"]),
        ("R", (0, 0), (0, 1), ["share-point"]),
        ("2R", (0, 1), (0, 1), []),
        ("3L", (1, 0), (2, 0), ["share-point"]),
        ("3L", (1, 0, True), (2, 0), []),
        ("L", (0, 0, True), (1, 0), ["share-eliminated"]),
        ("LR", (1, 1, True), (0, 0), ["share-eliminated"]),
        ("2L", (1, 0), (0, 0), ["share-total"]),
        ("L", (2, 0), (0, 0), ["share-total"]),
        ("LR", (1, 0), (0, 0), ["share-total"]),
        ("3L+R", (1, 0, True), (1, 0, True), []),
        ("L", (1, 0, True), (1, 0, True), ["share-total"]),
    ],
)
def test_a_sharing_has_exactly_these_problems(face, point, other, codes):
    shares = [Share("Point", *point), Share("Other", *other)]
    assert [problem.code for problem in check(chit(face), shares)] == codes


def test_after_category_5_the_others_take_the_whole_chit():
    shares = read_shares([{"unit": "other", "losses": 2}], chit("2L", ["Point"]))
    assert shares == [Share("Other", 2)]


def test_a_chit_whose_units_are_all_eliminated_is_shared_among_none():
    assert read_shares([], chit("L", ["Point", "Other"])) == []
    with pytest.raises(DocumentError, match="lies on no surviving unit"):
        read_shares([{"unit": "Point"}], chit("L", ["Point", "Other"]))


@pytest.mark.parametrize(
    ("shares", "path"),
    [
        ([{"unit": "Stranger", "losses": 1}], "shares[0].unit"),
        ([{"unit": "Point", "losses": 1}, {"unit": "point"}], "shares[1].unit"),
        ([{"unit": "Point", "losses": -1}], "shares[0].losses"),
        ([{"unit": "Other", "losses": 1}], "shares"),
        ([{"unit": "Other", "losses": 1}, {"unit": "Point"}], "shares[1]"),
    ],
)
def test_an_impossible_sharing_names_its_field(shares, path):
    with pytest.raises(DocumentError) as refusal:
        read_shares(shares, chit("L"))
    assert [fault.path for fault in refusal.value.faults] == [path]
