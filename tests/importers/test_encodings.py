"""Short French and German text, where an encoding is hardest to tell."""

import pytest

from armies.common.text import read_text
from armies.engine.document import DocumentError

from .lists import imported

ENCODINGS = ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be"]
ENCODINGS += ["utf-32", "utf-32-le", "utf-32-be"]
SAMPLES = [
    "é", "Médecin", "Hôtel Meurice", "Cœur de lion", "Tireur d’élite", "À l’assaut", "Français",
    "Milice «Noël»", "Obusier léger", "2 groupes FFI de 8 hommes, vétérans",
    "Unité;Qualité;Coût\nMilice;Régulier;50", "Kübelwagen", "Grüße", "Mörser", "Zug Müller",
    "Scharfschütze", "Scharfschützen", "Milice „Weiß“", "Fallschirmjäger, 10 Männer, regulär",
    "Größe;Männer\nJäger;10", "Jeep", "222", "Pz 35R – 115pts", "• Medic\n• Jeep",
    "2nd Lt\n€€€ §§§ ±±± ¤¤¤", "Medic\n-----=====+++++*****#####",
]  # fmt: skip


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_short_text_is_read_in_every_encoding(encoding):
    assert [read_text(sample.encode(encoding)) for sample in SAMPLES] == SAMPLES


@pytest.mark.parametrize("text", ["Jeep ½", "Jeep ★", "Kübelwagen 🇫🇷", "88 ü • ü", "Medic ✓ ½"])
def test_utf_8_is_not_taken_for_an_encoding_that_looks_tidier(text):
    assert read_text(text.encode()) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("Équipe FFI", "cp1252"), ("Straße", "cp1252"), ("vélo", "cp1252"), ("88", "utf-16-le")],
)
def test_a_few_bytes_that_pass_for_other_utf_16_are_refused_and_not_misread(
    rulebook, text, encoding
):
    with pytest.raises(DocumentError, match="No unit was found"):
        imported(rulebook, text.encode(encoding))
    longer = f"{text}\nMilice\n"
    assert read_text(longer.encode(encoding)) == longer


@pytest.mark.xfail(strict=True, reason="A file has one encoding, so this is all Windows-1252.")
def test_a_line_added_in_another_encoding_keeps_its_accents():
    assert read_text("Orléans\n".encode() + "Nîmes".encode("cp1252")) == "Orléans\nNîmes"
