"""Companions to two games of France 1940. Each is an app of its own."""
