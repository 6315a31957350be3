"""The real settings, for a server that can be told when to die and gives up sooner on a lock."""

import os
import signal

from config.settings import *  # noqa: F403
from config.settings import DATABASES, MIDDLEWARE

MIDDLEWARE = [f"{__name__}.tripwire", *MIDDLEWARE]
if "timeout" in DATABASES["default"]["OPTIONS"]:
    DATABASES["default"]["OPTIONS"]["timeout"] = 0.5


def tripwire(get_response):
    """`X-Die-After` names the first word of an SQL statement, or "reply" for all but sending it."""
    from django.db import connection

    def middleware(request):
        def die_after(moment):
            if moment == request.headers.get("X-Die-After"):
                # tests.server gives each server a process group of its own.
                os.killpg(0, signal.SIGKILL)

        def watched(execute, sql, *more):
            result = execute(sql, *more)
            die_after(sql.split()[0])
            return result

        with connection.execute_wrapper(watched):
            response = get_response(request)
        die_after("reply")
        return response

    return middleware
