import pytest

from tests.notation import sicherung


@pytest.mark.django_db
def test_the_api_gives_each_problem_its_fixes_with_the_fixed_force(client):
    def validate(force):
        return client.post("/api/v1/validate/", force, "application/json").json()

    [problem] = validate(sicherung("heer-infantry-squad veteran"))["problems"]
    [fix] = problem["fixes"]
    assert validate(fix.pop("force"))["legal"]
    assert fix == {"label": "Make it regular", "notes": [], "cost": -15, "over_points": 0}
