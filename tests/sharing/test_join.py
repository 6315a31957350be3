import pytest
from django.db import connection, models
from django.test.utils import isolate_apps

from armies.models import Owner
from armies.services import forces, owners
from tests.notation import sicherung
from tests.players import Player

JOIN = "/devices/join/"


@pytest.fixture
def phone(db):
    phone = Player()
    phone.save(sicherung(name="On the phone"))
    return phone


def join(device, key):
    return device.post(JOIN, {"key": key, "confirm": "yes"}, follow=True)


def titles(device):
    return {summary.verdict.resolved.title for summary in device.get("/forces/").context["forces"]}


def test_the_first_post_counts_the_forces_and_joins_nothing(player, phone):
    made = [player.save(sicherung(name=f"Zug {number}")) for number in range(8)]
    forces.delete(made[0])
    page = phone.post(JOIN, {"key": player.key}).text
    assert "brings 7 forces, to join the 1 on this device. Both devices will then see" in page
    assert "and 2 more" in page
    assert titles(phone) == {"On the phone"}


def test_both_devices_then_have_all_the_forces(player, saved, phone):
    assert "Both devices now have 2 forces" in join(phone, player.key).text
    assert titles(phone) == titles(player) == {"Libération", "On the phone"}
    assert Owner.objects.count() == 1


def test_a_device_with_no_owner_can_join(player, saved, stranger):
    assert "brings 1 force. Both" in stranger.post(JOIN, {"key": player.key}).text
    join(stranger, player.key)
    assert titles(stranger) == {"Libération"}


def test_a_device_that_was_joined_before_comes_along(player, saved, phone, stranger):
    join(stranger, phone.key)
    join(phone, player.key)
    assert titles(stranger) == {"Libération", "On the phone"}


def test_links_and_deleted_forces_survive_a_join(player, saved, link, phone):
    forces.delete(saved)
    join(player, phone.key)
    phone.post(f"{saved.get_absolute_url()}restore/")
    assert phone.get(link).status_code == 200


def test_joining_twice_changes_nothing(player, saved, phone):
    join(phone, player.key)
    assert "already has those forces" in join(phone, player.key).text
    assert titles(phone) == {"Libération", "On the phone"}


def test_an_owner_joined_to_itself_keeps_its_forces(player, saved):
    owners.join(player.key, player.key)
    assert titles(player) == {"Libération"}


def test_a_join_moves_a_model_that_it_has_never_heard_of(db, monkeypatch):
    with isolate_apps("armies"):

        class Campaign(models.Model):  # noqa: DJ008
            umpire = models.ForeignKey(Owner, models.CASCADE, related_name="+")

            class Meta:
                app_label = "armies"

    # An isolated model is not among Owner's relations, as an installed one would be.
    fields = (*Owner._meta.get_fields(include_hidden=True), Campaign.umpire.field.remote_field)
    monkeypatch.setattr(Owner._meta, "get_fields", lambda include_hidden=False: fields)
    (kept, key), (joined, own_key) = owners.create_owner(), owners.create_owner()
    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE armies_campaign (id bigint PRIMARY KEY, umpire_id bigint)")
    Campaign.objects.create(id=1, umpire=joined)
    owners.join(key, own_key)
    assert Campaign.objects.get().umpire == kept


@pytest.mark.parametrize(
    "paste",
    [
        lambda key: f"  {key}\n",
        lambda key: f"My forces: <http://club.test/devices/join/#{key}>. Bye",
        lambda key: f"{key[:30]}\r\n{key[30:]}",
        str.upper,
    ],
    ids=["spaced", "in a message", "broken", "capitals"],
)
def test_the_key_is_found_in_what_was_pasted(player, saved, stranger, paste):
    join(stranger, paste(player.key))
    assert titles(stranger) == {"Libération"}


@pytest.mark.parametrize(
    ("pasted", "message"),
    [
        ("", "Paste the private link"),
        ("hello", "not a private link or a key"),
        ("http://club.test/shared/rvl_abc/", "only shows one force"),
        ("rvk_abc", "cut short"),
        ("rvk_" + "a" * 52, "opens no forces here"),
    ],
)
def test_a_wrong_key_is_explained_and_nothing_is_lost(phone, pasted, message):
    page = join(phone, pasted)
    assert (page.status_code, message in page.text) == (400, True)
    assert page.context["form"]["key"].value() == pasted
    assert titles(phone) == {"On the phone"}
