"""Reading a PDF back."""

import io

from pypdf import PdfReader

from armies.engine.evaluate import evaluate
from armies.roster.pdf import roster_pdf
from armies.roster.print_options import PrintOptions

LINK = "https://rivoli.test/shared/a-token-that-is-as-long-as-a-real-one/"


def pdf_of(rulebook, force, *parts, paper="a4"):
    return roster_pdf(evaluate(rulebook, force), PrintOptions(paper, parts, LINK))


def pages(pdf):
    return PdfReader(io.BytesIO(pdf)).pages


def sheets(pdf):
    """The text of each sheet, on one line."""
    return [" ".join(page.extract_text().split()) for page in pages(pdf)]


def text_of(pdf):
    return " ".join(sheets(pdf))


def links_in(pdf):
    notes = [note.get_object() for page in pages(pdf) for note in page.get("/Annots", [])]
    return {note["/A"]["/URI"] for note in notes}
