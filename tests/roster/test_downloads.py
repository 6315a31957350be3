import html
import re

import pytest
from django.test import Client

from armies.catalogue import current_rulebook
from armies.engine.document import read_force
from armies.roster.formats import FORMATS
from armies.services import forces, links
from tests.notation import sicherung
from tests.players import Player

from .pdfs import links_in, pages, text_of

NAME = "Libération – Kübelwagen & Cœur"


@pytest.fixture
def player(db):
    return Player()


@pytest.fixture
def saved(player):
    return player.save(sicherung(name=NAME))


@pytest.fixture
def own(saved):
    return saved.get_absolute_url()


@pytest.fixture
def link(saved):
    return f"/shared/{links.make(saved.pk, links.READ)}/"


def readable(response):
    if response["Content-Type"] == "application/pdf":
        return text_of(response.content)
    return html.unescape(response.content.decode())


@pytest.mark.parametrize("format", FORMATS)
def test_the_owner_and_a_reader_get_every_format_with_its_accents(player, own, link, format):
    for client, path in ((player, own), (Client(), link)):
        response = client.get(f"{path}download/{format}/")
        assert response["Content-Type"].startswith(FORMATS[format].media_type)
        assert response["Content-Disposition"].endswith(FORMATS[format].extensions[0])
        assert "no-store" in response["Cache-Control"]
        assert NAME in readable(response)


def test_the_csv_has_one_byte_order_mark(player, own):
    text = player.get(f"{own}download/csv/").content.decode()
    assert (text[0], text.count("\ufeff")) == ("\ufeff", 1)


def test_the_json_is_the_same_force(player, own, saved):
    document = player.get(f"{own}download/json/").json()
    assert read_force(current_rulebook(), document) == saved.force


def test_the_pdf_takes_its_paper_and_parts_from_the_form(player, own):
    pdf = player.get(f"{own}download/pdf/?paper=letter&parts=cards&parts=rules").content
    assert pages(pdf)[0].mediabox.width == 612
    assert "PINS" in text_of(pdf) and "Special rules" in text_of(pdf)


def test_the_qr_code_is_of_the_shared_link(player, own, link):
    for client, path in ((player, own), (Client(), link)):
        pdf = client.get(f"{path}download/pdf/?parts=qr").content
        assert links_in(pdf) == {f"http://testserver{link}"}


def test_asking_for_a_qr_code_does_not_share_the_force(player, own, saved):
    response = player.get(f"{own}download/pdf/?parts=qr", follow=True)
    assert "Only a shared force has a link for a QR code." in response.text
    assert links.find(saved.pk, links.READ) is None


def test_the_qr_code_is_on_offer_once_the_force_is_shared(player, own, saved):
    assert 'value="qr"' not in player.get(f"{own}roster/").text
    links.make(saved.pk, links.READ)
    assert 'value="qr"' in player.get(f"{own}roster/").text


def test_every_address_in_the_toolbar_opens(player, own, link):
    for client, path in ((player, f"{own}roster/"), (Client(), link)):
        found = re.findall(r'"(/[^"]*/(?:download/\w+|text)/)"', client.get(path).text)
        assert [client.get(address).status_code for address in found] == [200] * len(FORMATS)


def test_a_reader_is_never_shown_the_owners_address(link, saved):
    for path in (link, f"{link}text/", f"{link}download/json/", f"{link}download/html/"):
        assert str(saved.pk) not in Client().get(path).text


def test_the_text_to_copy_stays_text(player):
    own = player.save(sicherung(name="</textarea><script>")).get_absolute_url()
    page = player.get(f"{own}roster/text/").text
    shown = html.unescape(re.search(r"<textarea[^>]*>(.*?)</textarea>", page, re.S)[1])
    assert shown == player.get(f"{own}download/text/").text


@pytest.mark.parametrize("route", ["download/pdf/", "roster/text/"])
def test_another_owners_force_is_not_found(own, route):
    assert Player().get(own + route).status_code == 404


@pytest.mark.parametrize("route", ["download/json/", "text/"])
@pytest.mark.parametrize("end", [forces.delete, lambda saved: links.revoke(saved.pk, links.READ)])
def test_a_dead_link_gives_nothing(saved, link, route, end):
    end(saved)
    assert Client().get(link + route).status_code == 404


def test_an_unknown_format_is_not_found(player, own):
    assert player.get(f"{own}download/docx/").status_code == 404
