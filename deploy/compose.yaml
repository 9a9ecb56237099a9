# A district on one machine. docs/operations.md says how to start it.
name: counterplay

services:
  counterplay:
    build: ..
    command: [serve, --host, 0.0.0.0, --web-processes, "${WEB_PROCESSES:-2}"]
    environment:
      COUNTERPLAY_URL: ${COUNTERPLAY_URL:?Set it to an address such as https://play.example.org}
      DATABASE_URL: postgres://counterplay:${DATABASE_PASSWORD:?Set it to letters and digits}@postgres/counterplay
      REDIS_URL: redis://redis:6379/0
    volumes: [data:/data]
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }
    init: true
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: counterplay
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1]
      interval: 2s
      retries: 30
    restart: unless-stopped

  redis:
    image: redis:7
    command: [redis-server, --save, ""] # it holds nothing that must be kept
    restart: unless-stopped

  proxy:
    image: caddy:2
    environment:
      COUNTERPLAY_URL: ${COUNTERPLAY_URL}
    ports: ["80:80", "443:443"]
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]
    restart: unless-stopped

volumes:
  certificates:
  data:
  postgres:
