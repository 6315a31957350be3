"""The document's version, and how large each part of it may be."""

FORMAT = 1
BYTES = 1024 * 1024
BYTES_FOR_IDS = 64 * 1024
PLATOONS = 50
UNITS = 500
POINTS = 100_000
COUNT = 1_000
NUMBER = 1_000_000
NAME = 200
NOTES = 5_000
