#!/usr/bin/env python
"""The same as the `rivoli` command, from a checkout."""

from config.cli import main

if __name__ == "__main__":
    main()
