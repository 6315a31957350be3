"""The real settings, with the echo route."""

from config.settings import *  # noqa: F403

ROOT_URLCONF = "bench.echo"
