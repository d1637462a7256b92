# Two identical nodes at 127.0.0.1:8001 and :8002. Any request may go to either.
# They share their matches through PostgreSQL, and their rate limits through Redis.
x-node: &node
  build: .
  restart: unless-stopped
  stop_grace_period: 15s
  environment:
    DATABASE_URL: postgresql://checkers@database/checkers
    PGPASSWORD: ${POSTGRES_PASSWORD:-checkers}  # outside the URL, so that it may hold any character
    CHECKERS_REDIS_URL: redis://limits:6379/0
  volumes:
    - tables:/data
  depends_on:
    database:
      condition: service_healthy
    limits:
      condition: service_started

services:
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: checkers
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-checkers}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "checkers"]
      interval: 2s
      retries: 30
  limits:
    image: redis:7
    restart: unless-stopped
    command: ["redis-server", "--save", ""]
  node-1:
    <<: *node
    ports: ["127.0.0.1:8001:8000"]
  node-2:
    <<: *node
    ports: ["127.0.0.1:8002:8000"]

volumes:
  database:
  tables:
