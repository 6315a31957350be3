"""Rivoli's speed, measured: `make bench`, or `python -m bench [NAME…]`."""
