"""The host's commands. They import models late, so that `--help` needs no data folder."""
