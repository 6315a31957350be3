import pytest
import segno

from armies.models import Link
from tests.notation import sicherung
from tests.players import Player


def test_opening_the_page_shares_nothing(player, share_page):
    assert "Make a link" in player.get(share_page).text
    assert not Link.objects.exists()


def test_the_page_shows_the_same_link_each_time(player, share_page, link):
    player.post(share_page)
    assert f">http://testserver{link}</textarea>" in player.get(share_page).text


def test_the_qr_code_holds_the_whole_address(player, share_page, link):
    code = segno.make_qr(f"http://testserver{link}", error="m").svg_inline()
    assert code.split(' d="')[1] in player.get(share_page).text


def test_a_revoked_link_stays_dead_when_the_force_is_shared_again(player, share_page, link):
    assert "Not shared" in player.post(f"{share_page}revoke/", follow=True).text
    again = player.post(share_page, follow=True).context["path"]
    assert (player.get(link).status_code, player.get(again).status_code) == (404, 200)


def test_after_a_restore_elsewhere_the_shown_link_and_the_old_one_work(
    player, stranger, share_page, link, settings
):
    settings.SECRET_KEY = "another machine's"
    shown = player.get(share_page).context["path"]
    assert (stranger.get(link).status_code, stranger.get(shown).status_code) == (200, 200)


def test_no_one_else_can_see_make_or_revoke_the_link(stranger, share_page, link):
    for other in (stranger, Player()):
        replies = [other.get(share_page), other.post(share_page)]
        replies.append(other.post(f"{share_page}revoke/"))
        assert [reply.status_code for reply in replies] == [404] * 3
    assert stranger.get(link).status_code == 200


@pytest.mark.parametrize(
    ("host", "warned"),
    [("127.0.0.1:8000", True), ("localhost", True), ("[::1]:80", True), ("club.test", False)],
)
def test_an_address_that_no_other_device_can_reach_says_so(
    player, share_page, link, settings, host, warned
):
    settings.ALLOWED_HOSTS = ["*"]
    page = player.get(share_page, headers={"host": host}).text
    assert ("only on this computer" in page) == warned


def test_a_name_stays_text_on_both_pages(player):
    saved = player.save(sicherung(name='"><script>'))
    page = player.post(f"{saved.get_absolute_url()}share/", follow=True)
    for text in (page.text, player.get(page.context["path"]).text):
        assert "&quot;&gt;&lt;script&gt;" in text
        assert "<script>" not in text
