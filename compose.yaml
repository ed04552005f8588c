# Reads DISCORD_TOKEN and POSTGRES_PASSWORD from .env. The database publishes no port.
name: opsroom

services:
  bot:
    build: .
    init: true
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?set it in .env}
      DATABASE_URL: postgresql://opsroom@db/opsroom
      # Outside the URL, a password needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    depends_on:
      db:
        condition: service_healthy

  db:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: opsroom
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    healthcheck:
      # Over TCP, which the server opens only once its first set-up is over.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=opsroom]
      interval: 5s
      retries: 20
    volumes:
      - games:/var/lib/postgresql/data

volumes:
  games:
