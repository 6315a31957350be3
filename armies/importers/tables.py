"""The released address of `read_table`."""

from ..common.tables import read_table

__all__ = ["read_table"]
