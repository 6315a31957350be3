"""The real settings, for a server whose limits a test can reach soon."""

from contextvars import ContextVar
from time import thread_time

from django.http import JsonResponse

from config.settings import *  # noqa: F403
from config.settings import DATA_DIR, MIDDLEWARE, STATICFILES_DIRS

MIDDLEWARE = [f"{__name__}.shorten", *MIDDLEWARE]
STATICFILES_DIRS = [*STATICFILES_DIRS, DATA_DIR / "static"]
(DATA_DIR / "static").mkdir(exist_ok=True)
(DATA_DIR / "static/long.txt").write_bytes(b"x" * 30_000_000)


def shorten(get_response):
    """`X-Seconds-To-Run` and `X-Seconds-To-Wait` set the large PDFs' limits from then on.

    `X-Slow` makes each step of its own request take some CPU, as on a much slower machine.
    """
    from armies.common import heavy
    from config import transfers

    transfers.SECONDS_TO_STALL = transfers.SECONDS_TO_READ = 2
    transfers.MAX_HELD_BYTES = 8_000_000

    check, is_slow = heavy.check, ContextVar("is_slow", default=False)

    def slow_check():
        end = thread_time() + 0.05 * is_slow.get()
        while thread_time() < end:
            pass
        check()

    heavy.check = slow_check

    def middleware(request):
        is_slow.set("X-Slow" in request.headers)
        if seconds := request.headers.get("X-Seconds-To-Run"):
            heavy.LARGE_PDFS.seconds_to_run = float(seconds)
        if seconds := request.headers.get("X-Seconds-To-Wait"):
            heavy.LARGE_PDFS.seconds_to_wait = float(seconds)
        if request.path == "/held/":
            queued = {"pdfs": len(heavy.LARGE_PDFS.jobs), "large": len(heavy.LARGE_JOBS.jobs)}
            return JsonResponse(queued | transfers._held | {"locked": len(heavy.LOCKED_OUT.jobs)})
        return get_response(request)

    return middleware
