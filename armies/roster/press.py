"""`python press.py ROOT NAME` sets the JSON on its input as a PDF. It imports nothing of Rivoli."""

import sys
from pathlib import Path

import typst

if __name__ == "__main__":
    root, name = Path(sys.argv[1]), sys.argv[2]
    pdf = typst.compile(
        root / "templates" / "pdf" / f"{name}.typ",
        root=root,
        # The system's fonts supply the letters that ours lack.
        font_paths=[root / "static" / "fonts"],
        sys_inputs={"data": sys.stdin.read()},
    )
    sys.stdout.buffer.write(pdf)
