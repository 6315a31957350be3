"""Django's PostgreSQL backend with a pool that rides out an outage, and what servers agree on."""
