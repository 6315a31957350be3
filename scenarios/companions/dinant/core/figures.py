"""Every figure that the examples of play give. The player supplies any other."""

TERRAIN = {"village": -1, "woods": -1, "town": -2}
ACROSS_THE_MEUSE = -2
NIGHT = -2
IN_A_TOWN = -1
AGAINST_A_TANK = {"red": 2, "white": -1}
REACTION_AT_A_CROSSING = 1
ISOLATED = -1

FACES = range(1, 7)
NATURAL_SHIFT = {1: -1, 6: 1}
CATEGORIES = range(1, 6)
ELIMINATED = 5
CHIT_COLOURS = {2: "green", 3: "red", 4: "black", 5: "black"}

POOLS = {
    "green": {"X": 2, "R": 2, "2R": 2, "L": 4, "LR": 2, "2L": 2},
    "red": {"R": 1, "2R": 1, "L": 1, "LR": 1, "2L": 3, "2L+R": 2, "3L": 1},
    "black": {"L": 1, "2L": 1, "2L+R": 1, "3L": 2, "3L+R": 2, "4L": 1},
}
# A chit's step losses and retreats.
HITS = {
    "X": (0, 0),
    "R": (0, 1),
    "2R": (0, 2),
    "L": (1, 0),
    "LR": (1, 1),
    "2L": (2, 0),
    "2L+R": (2, 1),
    "3L": (3, 0),
    "3L+R": (3, 1),
    "4L": (4, 0),
}
