"""Forces with their right verdicts: the exact set of codes, and any figure that is stated.

verdicts.jsonl holds whole documents; the YAML files use tests/notation.py. All are model-labelled,
from the rules.
"""

import json
from pathlib import Path

import yaml

from tests.notation import document, platoon

HERE = Path(__file__).parent


def _documents():
    for line in (HERE / "verdicts.jsonl").read_text("utf-8").splitlines():
        yield json.loads(line)


def _in_notation(topic):
    text = "".join((HERE / f"{name}.yaml").read_text("utf-8") for name in ("platoons", topic))
    cases = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    del cases["stock"]
    for name, keys in cases.items():
        expect = keys.pop("expect")
        platoons = [platoon(*pair) for each in keys.pop("platoons") for pair in each.items()]
        yield {"name": name, "expect": expect, "force": document(*platoons, **keys)}


CASES = [
    *_documents(),
    *(c for topic in ("price", "selectors", "transport", "scenarios") for c in _in_notation(topic)),
]
