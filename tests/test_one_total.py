"""Other builders' users report copies that lose a discount, and screens that disagree."""

import csv
import io
import re

from tests.notation import sicherung
from tests.players import Player
from tests.roster.pdfs import text_of

# 150 for the Zug, 70 + 7 × 2 with grenades by the man, a house price of 33, and 2 × 15 of sandbags.
TOTAL = 297
FORCE = sicherung(
    "heer-infantry-squad men=7 anti-tank-grenades",
    "pak-36 price=33",
    emplacements={"sandbags": 2},
)


def figure(pattern, text):
    return int(re.search(pattern, text)[1])


def test_copy_index_builder_api_print_and_export_give_one_total(db):
    player = Player()
    own = player.save(FORCE).get_absolute_url()
    index, builder = player.get("/forces/").text, player.get(own).text
    copy = player.post(f"{own}copy/", follow=True).text

    def download(format):
        return player.get(f"{own}download/{format}/")

    def validate(document):
        return player.post("/api/v1/validate/", document, "application/json").json()["points"]

    rows = csv.DictReader(io.StringIO(download("csv").content.decode("utf-8-sig")))
    totals = {
        "copy": figure(r'id="points">(\d+)', copy),
        "index": figure(r'class="spent"><b>(\d+)', index),
        "builder": figure(r'id="points">(\d+)', builder),
        "API": validate(FORCE),
        "roster": figure(r'id="roster-total">(\d+)', player.get(f"{own}roster/").text),
        "PDF": figure(r"POINTS (\d+)", text_of(download("pdf").content)),
        "HTML": figure(r'id="roster-total">(\d+)', download("html").text),
        "text": figure(r"Total: (\d+)", download("text").text),
        "CSV": next(int(row["Points"]) for row in rows if row["Row"] == "Total"),
        "JSON": validate(download("json").json()),
    }
    assert totals == dict.fromkeys(totals, TOTAL)
