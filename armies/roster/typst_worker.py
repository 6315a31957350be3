"""`python typst_worker.py ROOT NAME [FLAG…]` turns a line of JSON on its input into a PDF.

It starts for each PDF, so it imports as little as it can: not even pathlib or threading.
"""

import _thread
import os
import sys
import time

MAX_MEGABYTES = 350
OUT_OF_MEMORY = 3


def stop_with_parent() -> None:
    """The input closes when the server does, however it ends."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def stop_if_too_large() -> None:
    """Watched, as macOS enforces no limit on memory, and Linux none on what is resident."""
    while peak_bytes() < MAX_MEGABYTES * 1_000_000:
        time.sleep(0.02)
    os._exit(OUT_OF_MEMORY)


def peak_bytes() -> int:
    if sys.platform == "linux":
        # There getrusage() starts from the peak of the parent.
        with open("/proc/self/status") as status:  # noqa: PTH123
            return 1024 * int(status.read().partition("VmHWM:")[2].split()[0])
    elif sys.platform == "darwin":
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    else:
        return 0


if __name__ == "__main__":
    import typst

    root, name, *flags = sys.argv[1:]
    data = sys.stdin.buffer.readline().decode()
    _thread.start_new_thread(stop_with_parent, ())
    _thread.start_new_thread(stop_if_too_large, ())
    pdf = typst.compile(
        f"{root}/templates/pdf/{name}.typ",
        root=root,
        font_paths=[f"{root}/static/fonts"],
        ignore_system_fonts="--system-fonts" not in flags,
        sys_inputs={"data": data},
        pdf_tags="--untagged" not in flags,
    )
    sys.stdout.buffer.write(pdf)
    sys.stdout.buffer.flush()
    os._exit(0)
