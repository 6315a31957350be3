import subprocess
import sys
from pathlib import Path

import armies

PROGRAM = """
import importlib, sys, django
django.setup()
import armies.services.forces
from armies.engine.translation import _by_code
known = set(_by_code)
for module in sys.argv[1:]:
    importlib.import_module(module)
print(sorted(set(_by_code) - known))
"""


def test_undo_knows_every_stored_code_whatever_else_is_imported():
    package = Path(armies.__file__).parent
    modules = [
        ".".join(path.relative_to(package.parent).with_suffix("").parts)
        for path in package.rglob("*.py")
        if ".stored_as(" in path.read_text("utf-8")
    ]
    command = [sys.executable, "-c", PROGRAM, *modules]
    done = subprocess.run(command, cwd=package.parent, capture_output=True, text=True)
    assert "armies.engine.fixes.labels" in modules
    assert done.stdout == "[]\n", done.stderr
