"""Plumbing that knows nothing of forces: API base classes, errors, and reading text and tables."""
