"""Reads a list kept in a spreadsheet, a unit a row. Rivoli's own CSV is such a list."""
