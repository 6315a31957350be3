import json
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from config.cli import dispatch
from tests.notation import sicherung
from tests.roster.pdfs import pages, text_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def print_force(rulebook, tmp_path, monkeypatch, capsysbinary):
    """Prints zug.json, in this process and on the test database."""
    monkeypatch.setattr("config.cli.prepare", lambda: None)
    monkeypatch.chdir(tmp_path)

    def run(*words, document=None, terminal=False):
        Path("zug.json").write_text(json.dumps(document or sicherung(name="Zug Müller")))
        monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
        status = dispatch(["print", "zug.json", *words])
        out, err = capsysbinary.readouterr()
        return SimpleNamespace(status=status, out=out, err=err.decode())

    return run


@pytest.mark.slow
def test_it_works_on_a_fresh_install(rivoli, tmp_path):
    fresh = str(tmp_path / "fresh")
    done = rivoli("print", "-", "-o", "a.pdf", stdin=json.dumps(sicherung()), RIVOLI_DATA_DIR=fresh)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert "POINTS 150" in text_of((tmp_path / "a.pdf").read_bytes())


def test_a_pipe_gets_a_pdf_with_the_paper_and_parts_asked_for(print_force):
    pdf = print_force("--paper", "Letter", "--parts", "cards,rules").out
    assert pages(pdf)[0].mediabox.width == 612
    assert "PINS" in text_of(pdf) and "Special rules" in text_of(pdf)


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("a.PDF", b"%PDF"),
        ("a", b"%PDF"),
        ("a.html", b"<!doc"),
        ("a.csv", b"\xef"),
        ("a.json", b"{"),
    ],
)
def test_the_extension_chooses_the_format(print_force, name, start):
    assert print_force("-o", name).status == 0
    assert Path(name).read_bytes().startswith(start)


def test_a_named_format_outranks_the_extension(print_force):
    print_force("-o", "a.md", "--format", "text")
    assert "Zug Müller" in Path("a.md").read_text("utf-8")


def test_a_terminal_is_never_sent_a_pdf(print_force):
    done = print_force(terminal=True)
    assert (done.status, done.out) == (2, b"")
    assert "-o roster.pdf" in done.err


def test_a_terminal_is_sent_no_control_characters(print_force):
    done = print_force("--format", "html", document=sicherung(name="A\x1b[2J"), terminal=True)
    assert b"A?[2J" in done.out


def test_an_illegal_force_is_printed_with_a_warning(print_force):
    done = print_force(document=sicherung("panther"))
    assert done.status == 0
    assert "NOT LEGAL" in done.err and "NOT LEGAL" in text_of(done.out)


def test_choices_that_change_nothing_are_pointed_out(print_force):
    assert "change only a PDF" in print_force("-o", "a.txt", "--parts", "cards").err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["-o", "a.docx"], "No format ends in .docx"),
        (["-o", "nowhere/a.pdf"], "nowhere/a.pdf can't be written"),
        (["-o", "./zug.json", "--format", "text"], "is the force document itself"),
        (["--parts", "card"], "did you mean `cards`?"),
    ],
)
def test_what_cannot_be_done_is_refused_by_its_cause(print_force, words, cause):
    done = print_force(*words)
    assert (done.status, done.out) == (2, b"")
    assert cause in done.err


def test_a_bad_document_leaves_the_old_file_alone(print_force):
    Path("a.pdf").write_text("old")
    done = print_force("-o", "a.pdf", document=sicherung("panter"))
    assert (done.status, Path("a.pdf").read_text()) == (2, "old")
    assert "zug.json: platoons[0].units[3].unit: Unknown unit" in done.err
