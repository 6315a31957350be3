"""No translation is missing or stale, and none has other placeholders than its English."""

import gettext
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from string import Formatter

import polib
import pytest

from armies.common.languages import GRAMMARS, translated_languages
from armies.engine.grammar import GENDERS, NOUN, OWN_FORMS
from armies.engine.translation import ENGLISH_GRAMMAR, SAME_FORM
from armies.models import Translation, Unit
from scenarios.catalogue_texts import WORD, catalogue_texts

ROOT = Path(__file__).parents[2]
every_language = pytest.mark.parametrize("language", translated_languages())
MARKUP = re.compile(r"%\(\w+\)[sd]|</?\w+|href=\"[^\"]*\"")
NUMBER_FORMS = {"", ",", "+", "g"}


def path_of(language, root=ROOT):
    return root / "locale" / language / "LC_MESSAGES" / "django.po"


def key_of(entry):
    return entry.msgctxt or "", entry.msgid, entry.msgid_plural


def texts_of(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def placeholders(text):
    return {*MARKUP.findall(text), *(part[1] for part in Formatter().parse(text) if part[1])}


def faults_of(entry, language):
    grammar = GRAMMARS.get(language, ENGLISH_GRAMMAR)
    forms = {*grammar.articles, *OWN_FORMS, NOUN, SAME_FORM, *NUMBER_FORMS}
    wanted = placeholders(entry.msgid) | placeholders(entry.msgid_plural)
    # "One seat" need not print its number.
    optional = {"count", "%(count)s", "%(counter)s"} if entry.msgid_plural else set()
    if entry.fuzzy or entry.obsolete:
        yield "stale"
    for text in texts_of(entry):
        if not text:
            yield "missing"
        elif (placeholders(text) ^ wanted) - optional:
            yield "placeholders"
        for _literal, name, form, _conversion in Formatter().parse(text):
            if name == "" and form not in GENDERS:
                yield "gender"
            elif name and form.lower() not in forms and form.count("|") not in (1, 3):
                yield "form"
            elif form and any(file.endswith(".html") for file, _line in entry.occurrences):
                yield "in a template"


@every_language
def test_every_message_is_translated_with_its_placeholders(language):
    entries = polib.pofile(path_of(language))
    assert len(entries) > 2000
    assert [(e.msgid, fault) for e in entries for fault in faults_of(e, language)] == []


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ({"msgstr": ""}, "missing"),
        ({"msgstr": "Ajouter {unit}", "flags": ["fuzzy"]}, "stale"),
        ({"msgstr": "Ajouter {unit}", "obsolete": True}, "stale"),
        ({"msgstr": "Ajouter {unite}"}, "placeholders"),
        ({"msgstr": "Ajouter <b>{unit}</b>"}, "placeholders"),
        ({"msgstr": "Ajouter %(unit)s"}, "placeholders"),
        ({"msgstr": "Ajouter {unit:la}"}, "form"),
        ({"msgstr": "{:n}ajout {unit:du}"}, "gender"),
        ({"msgstr": "{:m}ajout : {unit}", "occurrences": [("add.html", "")]}, "in a template"),
    ],
)
def test_the_check_finds_each_kind_of_fault(entry, fault):
    assert list(faults_of(polib.POEntry(msgid="Add {unit}", **entry), "fr")) == [fault]


@every_language
def test_the_compiled_file_is_up_to_date(language):
    """If not, run `make messages`."""
    source = path_of(language)
    compiled = {key_of(entry): texts_of(entry) for entry in polib.mofile(source.with_suffix(".mo"))}
    assert compiled == {key_of(entry): texts_of(entry) for entry in polib.pofile(source)}
    assert gettext.find("django", ROOT / "locale", [language])


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("xgettext"), reason="GNU gettext is not installed.")
def test_the_messages_are_those_of_the_source(tmp_path):
    """If not, run `make messages`."""
    for folder in ("armies", "config", "scenarios", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=lambda *_: ["__pycache__"])
    (tmp_path / "locale").mkdir()
    env = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    command = [sys.executable, "-m", "django", "makemessages", "--locale", "fr"]
    subprocess.run(command, cwd=tmp_path, env=env, check=True)
    in_source = set(map(key_of, polib.pofile(path_of("fr", tmp_path))))
    for language in translated_languages():
        assert set(map(key_of, polib.pofile(path_of(language)))) == in_source


@pytest.mark.slow
@pytest.mark.django_db
@every_language
def test_every_text_of_the_catalogue_is_translated_and_no_other(army_books, language):
    texts = set(catalogue_texts())
    translated = set(
        Translation.objects.filter(language=language).values_list("english", flat=True)
    )
    may_stay = {unit.name for unit in Unit.objects.exclude(pack="paris")}
    may_stay -= {unit.name for unit in Unit.objects.filter(pack="paris")}
    assert len(texts) > 2000
    assert sorted(texts - translated - may_stay) == [], "missing"
    assert sorted(translated - texts) == [], "stale"


@every_language
def test_no_figure_is_lost_in_translation(rulebook, language):
    def figures(text):
        """An ordinal may be spelt out."""
        return set(
            re.findall(r"\d+(?!\d|st|nd|rd|th)", re.sub(r"(?<=\d)[,\xa0](?=\d{3}\b)", "", text))
        )

    phrases = rulebook.dictionaries[language].phrases
    assert [english for english in phrases if figures(english) - figures(phrases[english])] == []


@every_language
def test_names_have_a_gender_and_stay_apart(rulebook, language):
    translated = rulebook.in_language(language)
    units = [translated.unit_types[slug] for slug in rulebook.campaign_units]
    selectors = translated.selectors.values()
    kinds = [
        units,
        selectors,
        translated.weapons.values(),
        translated.emplacements.values(),
        translated.sides.values(),
        *(selector.slots for selector in selectors),
        *(unit.options.values() for unit in translated.unit_types.values()),
    ]
    for kind in kinds:
        names = [each.name for each in kind if WORD.search(each.name)]
        assert [name for name in names if not name.gender] == []
        assert len(set(names)) == len({name.english for name in names}), names


def test_french_punctuation(rulebook):
    texts = [text for entry in polib.pofile(path_of("fr")) for text in texts_of(entry)]
    texts += rulebook.dictionaries["fr"].phrases.values()
    # Placeholders, markup, the headings of a CSV file, and English books' titles.
    code = re.compile(
        r"\{[^{}]*\}|<code>.*?</code>|<[^<>]+>|`[^`]*`|&#?\w+;|;(?=\w)|://|(D-Day|Italy|Tanks):"
    )
    wrong = re.compile(r"[^\xa0][;!?»]|[^\xa0]:(?!\d)|«[^\xa0]|[^\W\d]'\w|[“”]")
    assert [text for text in texts if wrong.search(code.sub("x", text))] == []
