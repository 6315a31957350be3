"""Turns a BSData catalogue into a pack of fixtures. Plain Python."""
