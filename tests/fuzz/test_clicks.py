"""Whatever is posted to the builder's click route, the force is changed whole or not at all."""

from urllib.parse import urlencode

import pytest
from hypothesis import given, strategies as st

from armies.builder.clicks import EDITS
from tests.players import Player

from .bad_input import HUGE, NUL, SURROGATE, encoded, fuzzing, texts
from .test_documents import FORCE

IDS = ("u1", "u2", "u4", "u5", "truck")
PANELS = ("", "settings", "selectors", "problems", "platoon:0", "add:0:squads", "unit:truck")
# What a real click might hold, or nearly every edit would fail on its first field.
LIKELY = {
    "id": IDS,
    "vehicle_id": ("", *IDS),
    "slug": ("lmg", "panzerfaust", "heer-infantry-squad", "bus", "panther", "barricade"),
    "selector": ("sicherung-zug", "prefecture-column", "liberation-1942-45"),
    "scenario": ("", "grand-palais"),
    "side": ("german", "french"),
    "setting": ("paris",),
    "quality": ("veteran", "inexperienced"),
    "code": ("over-points", "slot-min"),
    "slot": ("", "squads"),
    "step": ("1", "-1"),
    "style": ("balanced",),
    "shown": PANELS,
    "panel": PANELS,
}
FIELDS = {do: [field.name for field in fields] for do, (_, fields) in EDITS.items()}
FIELDS |= {
    "undo": [],
    "redo": [],
    "acknowledge": [],
    "complete": ["style", "keep"],
    "use_collection": ["on"],
    "swap": ["id"],
    "lock": ["id", "on"],
    "exclude": ["slug", "on"],
    "fix": ["problem", "fix"],
}


@st.composite
def clicks(draw):
    do = draw(st.sampled_from(list(FIELDS)))
    names = [*FIELDS[do], "shown", "panel"]
    fields = {name: draw(st.sampled_from(LIKELY.get(name, ("0", "1", "1000")))) for name in names}
    for name in draw(st.lists(st.sampled_from([*names, "click", "do", "revision"]), max_size=1)):
        fields[name] = draw(texts)
    return {"do": do, **fields}


def post(tab, fields):
    fields = {**tab.state, "revision": tab.saved.revision, **fields}
    body = urlencode({name: encoded(value) for name, value in fields.items()})
    return tab.player.post(f"{tab.url}click/", body, "application/x-www-form-urlencoded")


@pytest.fixture
def player(db):
    return Player()


@fuzzing(40)
@given(st.lists(clicks(), min_size=3, max_size=6))
def test_any_click_is_made_or_refused_and_the_force_still_opens(player, clicks):
    tab = player.open(player.save(FORCE))
    for click in clicks:
        before = tab.force
        status = post(tab, click).status_code
        assert status == 200 or (status in (409, 422) and tab.force == before)
    assert player.get(f"{tab.url}roster/").status_code == 200


@pytest.mark.parametrize(
    ("click", "cause"),
    [
        ({"do": "name_force", "name": NUL}, "NUL"),
        ({"do": "note_unit", "id": "truck", "notes": NUL}, "NUL"),
        ({"do": "set_points", "points": HUGE}, "Expected a whole number"),
        ({"do": "set_men", "id": "u2", "men": 2**63}, "The limit is 1,000"),
        ({"do": "remove_platoon", "index": "²"}, "Expected a whole number"),
    ],
)
def test_a_nul_or_a_huge_number_is_refused_by_name(player, click, cause):
    response = post(player.open(player.save(FORCE)), click)
    assert response.status_code == 422
    assert cause in response.text


@pytest.mark.parametrize("id", [NUL, SURROGATE, HUGE], ids=["NUL", "surrogate", "huge"])
def test_a_click_whose_id_could_not_be_stored_is_still_made(player, id):
    tab = player.open(player.save(FORCE))
    assert post(tab, {"do": "set_points", "points": 5, "click": id}).status_code == 200
    assert tab.force.points == 5
