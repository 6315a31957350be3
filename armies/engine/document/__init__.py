"""The force document: bytes to JSON, JSON to a Force, and back."""

from .decoding import decode_json
from .errors import DocumentError, Fault, TooLargeError
from .reading import read_force, read_stored_force
from .writing import check_growth, check_size, encode_json, size_of, write_force

__all__ = [
    "DocumentError",
    "Fault",
    "TooLargeError",
    "check_growth",
    "check_size",
    "decode_json",
    "encode_json",
    "read_force",
    "read_stored_force",
    "size_of",
    "write_force",
]
