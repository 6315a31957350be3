# `docker compose up -d` serves Rivoli on port 8000. To change a setting, see .env.example.

x-kept-running: &kept-running
  restart: unless-stopped
  logging:
    driver: local # rotated, so that logs never fill the disk

services:
  web:
    <<: *kept-running
    build: .
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    depends_on:
      db:
        condition: service_healthy
    environment:
      DATABASE_URL: postgres://rivoli@db:5432/rivoli
      RIVOLI_DATABASE_PASSWORD_FILE: /secrets/password
      RIVOLI_ALLOWED_HOSTS: ${RIVOLI_ALLOWED_HOSTS:-}
      RIVOLI_HTTPS: ${RIVOLI_HTTPS:-}
      RIVOLI_LOG_LEVEL: ${RIVOLI_LOG_LEVEL:-}
      RIVOLI_NETWORK_URL: ${RIVOLI_NETWORK_URL:-off}
      RIVOLI_PROXIES: ${RIVOLI_PROXIES:-}
      RIVOLI_RATE_LIMIT: ${RIVOLI_RATE_LIMIT:-}
      RIVOLI_SECRET_KEY: ${RIVOLI_SECRET_KEY:-}
      RIVOLI_WORKERS: ${RIVOLI_WORKERS:-2}
    ports:
      - "${RIVOLI_PUBLISH:-8000}:8000"
    volumes:
      - data:/data
      - secrets:/secrets:ro
    # Its health check is in the Dockerfile.

  db:
    <<: *kept-running
    image: postgres:17
    # The first start makes the password, so that none is written here.
    entrypoint:
      - sh
      - -ec
      - |
        if [ ! -s /secrets/password ]; then
          od -An -N32 -tx1 /dev/urandom | tr -d ' \n' > /secrets/new
          chmod 644 /secrets/new
          mv /secrets/new /secrets/password
        fi
        exec docker-entrypoint.sh postgres
    environment:
      POSTGRES_USER: rivoli
      POSTGRES_PASSWORD_FILE: /secrets/password
    healthcheck:
      # By TCP, which stays closed until the first start has made the database.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=rivoli"]
      interval: 5s
      timeout: 5s
      retries: 5
      start_period: 60s
    volumes:
      - database:/var/lib/postgresql/data
      - secrets:/secrets

volumes:
  data:
  database:
  secrets:
