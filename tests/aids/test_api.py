import pytest

AIDS = "/api/v1/aids/"


def roll(client, slug, body):
    return client.post(f"{AIDS}{slug}/roll/", body, "application/json")


def test_the_list_has_the_five_tables(client):
    slugs = [aid["slug"] for aid in client.get(AIDS).json()["results"]]
    assert slugs == ["tank-trap", "rubble", "wire", "crowd-confusion", "circus-animals"]


def test_an_aid_gives_exact_odds_for_the_answers(client):
    aid = client.get(f"{AIDS}wire/?cutters=yes&attempt=2").json()
    assert aid["answers"] == {"way": "roll", "attempt": "2", "cutters": "yes"}
    assert aid["modifier"] == 3
    assert aid["odds"][1] == {
        "outcome": "through",
        "faces": [3, 4, 5, 6],
        "chance": "2/3",
        "probability": 2 / 3,
        "at_least_once": "2/3",
    }


def test_a_mistyped_question_is_refused(client):
    reply = client.get(f"{AIDS}wire/?cuters=yes")
    assert reply.status_code == 400
    assert reply.json()["errors"] == [
        {"path": "cuters", "message": "Unknown key `cuters`: did you mean `cutters`?"}
    ]


def test_a_mistyped_aid_gets_a_suggestion(client):
    reply = client.get(f"{AIDS}ruble/")
    assert reply.status_code == 404
    assert "did you mean `rubble`?" in reply.json()["errors"][0]["message"]


def test_real_dice_are_read_with_their_follow_ups(client):
    reply = roll(client, "rubble", {"answers": {"tank": "heavy"}, "dice": [6, 3, 5]}).json()
    (throw,) = reply["throws"]
    assert throw["sum"] == "Rolled 6 − 2 (heavy or super-heavy tank) = 4"
    assert [further["result"] for further in throw["further"]] == ["Right", '5"']
    assert reply["tally"] == {"slides": 1}


def test_a_roll_needs_no_body_and_can_be_replayed(client):
    rolled = client.generic("POST", f"{AIDS}circus-animals/roll/").json()
    assert sum(rolled["tally"].values()) == 6
    assert roll(client, "circus-animals", {"dice": rolled["dice"]}).json() == rolled


def test_an_answer_may_be_a_number_or_true(client):
    reply = roll(client, "wire", {"answers": {"attempt": 3, "cutters": True}, "dice": [2]})
    assert reply.json()["tally"] == {"through": 1}


def test_engineers_get_through_with_no_dice(client):
    reply = roll(client, "wire", {"answers": {"way": "engineers"}}).json()
    assert (reply["dice"], reply["tally"]) == ([], {"cut": 1})


@pytest.mark.parametrize(
    ("body", "path"),
    [
        ([], ""),
        ({"die": 3}, "die"),
        ({"answers": []}, "answers"),
        ({"answers": {"crew": ["veteran"]}}, "answers.crew"),
        ({"answers": {"hits": 2}}, "answers.hits"),
        ({"dice": 3}, "dice"),
        ({"dice": [0]}, "dice"),
        ({"dice": [True]}, "dice"),
        ({"dice": [3, 3]}, "dice"),
    ],
)
def test_a_bad_body_is_refused_with_the_path_to_its_cause(client, body, path):
    reply = roll(client, "tank-trap", body)
    assert reply.status_code == 400
    assert [error["path"] for error in reply.json()["errors"]] == [path]
