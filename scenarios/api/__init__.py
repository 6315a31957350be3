"""The scenarios' routes, under /api/v1/."""
