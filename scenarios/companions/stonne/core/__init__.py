"""The campaign's rules, in plain Python. Comments and messages cite them by number."""
