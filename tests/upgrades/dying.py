"""The real settings, for a command that is killed as it records the migration in DIE_RECORDING."""

import os
import signal

from django.db.backends.signals import connection_created

from config.settings import *  # noqa: F403


def die_before_the_record(execute, sql, values, *more):
    is_record = sql.startswith('INSERT INTO "django_migrations"')
    if is_record and ".".join(values[:2]) == os.environ["DIE_RECORDING"]:
        os.kill(os.getpid(), signal.SIGKILL)
    return execute(sql, values, *more)


def watch(connection, **_signal):
    connection.execute_wrappers.append(die_before_the_record)


connection_created.connect(watch)
