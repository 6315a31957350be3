"""Rivoli's own commands. They import models late, so that `--help` needs no data folder."""
