"""Each module here is found by its name, and has a `measure()` that yields Figures."""
