"""`python typst_worker.py ROOT NAME` turns the JSON on its input into a PDF.

It imports nothing of Rivoli.
"""

import re
import sys
from pathlib import Path

import typst

# Anything but Latin, Greek, Cyrillic and common signs, which our own fonts have.
RARE = re.compile(r"[^\x00-\u052f\u1e00-\u1eff\u2000-\u2122\u2212]")

if __name__ == "__main__":
    root, name = Path(sys.argv[1]), sys.argv[2]
    data = sys.stdin.buffer.read().decode()
    pdf = typst.compile(
        root / "templates" / "pdf" / f"{name}.typ",
        root=root,
        font_paths=[root / "static" / "fonts"],
        # The system's supply the letters that ours lack, but finding them can be slow.
        ignore_system_fonts=not RARE.search(data),
        sys_inputs={"data": data},
    )
    sys.stdout.buffer.write(pdf)
