"""The rules of list building, in plain Python: no Django, no queries, no named unit."""
