from .print_options import *  # noqa: F403  # TEMPORARY
