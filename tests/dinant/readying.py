from .access import *  # noqa: F403  # TEMPORARY
