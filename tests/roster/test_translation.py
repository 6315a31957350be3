from dataclasses import replace

import pytest

from armies.catalogue import current_rulebook
from armies.engine.evaluate import evaluate
from armies.engine.force import Force, Platoon
from armies.engine.translation import ngettext_lazy
from armies.roster.pdf import roster_data
from armies.roster.pdf_text import ROSTER_TEXT
from armies.roster.print_options import PARTS
from armies.roster.standalone import roster_html
from armies.roster.typeset import typeset
from tests.notation import sicherung
from tests.players import Player
from tests.pseudo_locale import accent_the_catalogue, plain_words, pseudo_language, untranslated

from .forces import SOURCE_TITLES, WEAPON_FIGURES, force, grand_palais, legal_zug, unit
from .pdfs import pdf_of, text_of

FORCES = {
    "legal": replace(grand_palais(), name="Œ", emplacements={"sandbags": 2}),
    "illegal": legal_zug(
        unit("panther", price=5),
        unit("german-medic", "m", options={"lmg": 1}),
        unit("unlisted", "x", name="Ž", price=3),
        points=100,
        attacker=True,
    ),
    "given figures": Force("french", 1000, (Platoon("free-french-infantry"),), "grand-palais"),
    "empty": Force("french", 1000),
}


@pytest.fixture(scope="module")
def accented(module_db):
    with module_db():
        accent_the_catalogue()
        return current_rulebook()


@pytest.mark.parametrize("name", FORCES)
@pytest.mark.slow
def test_the_page_and_the_pdf_are_translated(db, accented, name):
    with pseudo_language():
        page = roster_html(evaluate(accented, FORCES[name]))
        pdf = pdf_of(accented, FORCES[name], *PARTS)
    assert untranslated(page) | plain_words(text_of(pdf), SOURCE_TITLES) <= WEAPON_FIGURES


def test_the_toolbar_and_the_text_page_are_translated(db, accented):
    player = Player()
    own = player.save(sicherung(name="Œ")).get_absolute_url()
    with pseudo_language():
        for path in ("roster/", "roster/text/", "download/pdf/?parts=qr"):
            assert untranslated(player.get(own + path, follow=True).text) == set()


def test_the_pdf_follows_a_languages_own_plural_rule(db, accented, monkeypatch):
    def ngettext(one, many, count):
        return one if count % 10 == 1 and count % 100 != 11 else many

    monkeypatch.setattr("django.utils.translation.ngettext", ngettext)
    squads = [unit("heer-infantry-squad", f"u{men}", men=men) for men in (21, 211, 221)]
    choices = {"paper": "a4", "parts": [], "code": None}
    text = ROSTER_TEXT | {"men": ngettext_lazy("{count} boets", "{count} boitsov")}
    with pseudo_language():
        data = roster_data(evaluate(accented, force(*squads))) | choices
        printed = text_of(typeset("force", data, text))
    assert all(words in printed for words in ("· 21 boets", "211 boitsov", "221 boets"))
