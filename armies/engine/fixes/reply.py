"""A verdict's JSON with its fixes, as the API and the command line give it."""

import json
from typing import Any

from ..document import write_force
from ..verdict import Verdict
from .search import MAX_FIXES, fixes_for

# Each fix carries a whole force, so a large force gets fewer of them.
MAX_BYTES = 256 * 1024


def verdict_json(verdict: Verdict) -> dict[str, Any]:
    reply = verdict.as_json()
    if verdict.legal:
        return reply
    found = fixes_for(verdict)
    room = max(MAX_BYTES // len(json.dumps(write_force(verdict.resolved.force))), 1)
    # Every problem gets its first fix before any gets a second.
    for rank in range(MAX_FIXES):
        for problem, written in zip(verdict.problems, reply["problems"], strict=True):
            fixes = written.setdefault("fixes", [])
            if room and rank < len(offered := found[problem.key]):
                fixes.append(offered[rank].as_json())
                room -= 1
    return reply
