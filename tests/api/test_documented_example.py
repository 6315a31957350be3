import json
import re
from pathlib import Path

import pytest

from armies.engine.vocabulary import Code, Hint

pytestmark = pytest.mark.django_db

PAGE = (Path(__file__).parents[2] / "docs" / "force-document.md").read_text("utf-8")


def test_the_documented_force_gets_the_documented_verdict(client, rulebook):
    force, verdict, _ = re.findall(r"```json\n(.*?)```", PAGE, re.DOTALL)
    reply = client.post("/api/v1/validate/", force, "application/json").json()
    for fix in reply["problems"][0]["fixes"]:
        fix["force"] = "…"
    assert reply == json.loads(verdict)


def test_every_code_is_documented():
    assert [code for code in (*Code, *Hint) if f"`{code}`" not in PAGE] == []
