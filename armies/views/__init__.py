"""The pages. Each view reads the request, calls a service and picks a template."""
