"""The force document: bytes to JSON, JSON to a Force, and back."""

from .decoding import decode_json
from .errors import DocumentError, Fault, TooLargeError
from .reading import read_force, read_stored_force
from .writing import write_force

__all__ = [
    "DocumentError",
    "Fault",
    "TooLargeError",
    "decode_json",
    "read_force",
    "read_stored_force",
    "write_force",
]
