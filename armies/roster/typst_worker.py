"""`python typst_worker.py ROOT NAME [--system-fonts]` turns the JSON on its input into a PDF.

It starts for each PDF, so it imports as little as it can: not even pathlib.
"""

import sys

import typst

if __name__ == "__main__":
    root, name, *flags = sys.argv[1:]
    pdf = typst.compile(
        f"{root}/templates/pdf/{name}.typ",
        root=root,
        font_paths=[f"{root}/static/fonts"],
        ignore_system_fonts="--system-fonts" not in flags,
        sys_inputs={"data": sys.stdin.buffer.read().decode()},
    )
    sys.stdout.buffer.write(pdf)
