"""The kinds of route: who is let in, and the status that everyone else gets."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

# The opponent has the French link to the owner's game, and a key of their own.
STRANGERS = ("no key", "another key", "read-only link", "spectator's link", "opponent")
IN = None


@dataclass(frozen=True)
class Access:
    """`answers` has one for each of STRANGERS. `secret` is what the rightful caller shows."""

    answers: tuple[int | None, ...]
    secret: str = "key"
    id_of: str = "force"


ANYONE = Access((IN, IN, IN, IN, IN))
NO_ONE = Access((404, 404, 404, 404, 404), secret="")
STAFF = Access((302, 302, 302, 302, 302), secret="")
JOINER = Access((400, IN, 400, 400, 400))

OWNER = Access((404, 404, 404, 404, 404))
HOST = Access((404, 404, 404, 404, 404), id_of="game")
READER = Access((404, 404, IN, 404, 404), secret="read")
WATCHER = Access((404, 404, 404, IN, IN), secret="spectator")
PLAYER = Access((404, 404, 404, 403, IN), secret="german")
PLAYER_AND_OWNER = Access((404, 404, 404, 403, 404), secret="german")

API_ANY_KEY = Access((401, IN, 401, 401, 401))
API_OWNER = Access((401, 404, 401, 401, 401))
API_HOST = Access((401, 404, 401, 401, 401), id_of="game")
API_WATCHER = Access((401, 401, 401, IN, IN), secret="spectator")
API_PLAYER = Access((401, 401, 401, 403, IN), secret="german")


@dataclass(frozen=True)
class Route:
    """A request that works for its rightful caller, so that a refusal can only be about access.

    `at` fills the path's parts other than <id> and <token>. `game` is the kind of game that those
    two belong to, and `after` readies it. Only a GET that is `counted`, or gives a `pdf`, may
    write, and only to its rate limit. One that `remembers` notes who opened a side's link.
    """

    access: Access
    body: Mapping | None = None
    at: Mapping[str, str] = field(default_factory=dict)
    game: str = "games"
    after: Callable | None = None
    pdf: bool = False
    counted: bool = False
    remembers: bool = False
