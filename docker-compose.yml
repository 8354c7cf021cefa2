# Write .env first: docs/how-to/deploy-with-compose.md has the command. Then: docker compose up --detach
name: kanjo

x-settings: &settings
  KANJO_DATABASE_URL: postgresql://kanjo:${DATABASE_PASSWORD:?write .env first}@postgres:5432/kanjo
  KANJO_REDIS_URL: redis://:${REDIS_PASSWORD:?write .env first}@redis:6379/0
  KANJO_DATABASE_SCHEMA: ${KANJO_DATABASE_SCHEMA:-}
  # An app's database, to import from or to follow. Add a line like it for each further one.
  KANJO_SOURCE_APP: ${KANJO_SOURCE_APP:-}
  KANJO_RETENTION_DAYS: ${KANJO_RETENTION_DAYS:-}
  KANJO_LIVE_STORE_TEXT: ${KANJO_LIVE_STORE_TEXT:-}

x-worker-settings: &worker-settings
  <<: *settings
  # An app's webhook endpoint. Only workers send events, so the server never sees the secret.
  KANJO_WEBHOOK_APP: ${KANJO_WEBHOOK_APP:-}
  KANJO_WEBHOOK_APP_SECRET: ${KANJO_WEBHOOK_APP_SECRET:-}
  KANJO_WEBHOOK_APP_EVENTS: ${KANJO_WEBHOOK_APP_EVENTS:-}

x-kanjo: &kanjo
  build: .
  init: true
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment: *settings
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_healthy}

x-worker: &worker
  <<: *kanjo
  # Docker refuses a limit above the machine's CPUs. So by default only the threads bound a replica.
  cpus: ${WORKER_CPUS:-0}
  environment:
    <<: *worker-settings
    KANJO_THREADS: ${WORKER_CPUS:-2}
  healthcheck:
    test: [CMD, kanjo, status, --here]
    interval: 30s
    timeout: 20s
    # On another CPU model than the image was built on, the first start compiles the kernels.
    start_period: 120s

x-encoder-worker: &encoder-worker
  <<: *worker
  # One long part at a time, or one on each GPU: each slot holds its own copy of the encoder.
  command: [kanjo, worker, --queue, encoder, --queue, encoder-quick, --concurrency, "1"]
  cpus: ${BERT_CPUS:-0}
  environment:
    <<: *worker-settings
    KANJO_THREADS: ${BERT_CPUS:-2}
    KANJO_ENCODERS: ${KANJO_ENCODERS:-}
  volumes: ["encoders:/home/kanjo/encoders"]

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    command: [postgres, -c, max_connections=200]
    shm_size: 256m
    environment:
      POSTGRES_PASSWORD: ${ADMIN_PASSWORD:?write .env first}
      DATABASE_PASSWORD: ${DATABASE_PASSWORD:?write .env first}
      READER_PASSWORD: ${READER_PASSWORD:?write .env first}
    configs:
      - {source: roles, target: /docker-entrypoint-initdb.d/roles.sql}
    volumes: ["postgres:/var/lib/postgresql/data"]
    ports: ["127.0.0.1:${POSTGRES_PORT:-5432}:5432"]
    healthcheck:
      # Over TCP, because the server that sets up a new volume listens only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --port, "5432", --username, kanjo]
      interval: 5s
      start_period: 60s

  redis:
    image: redis:7
    restart: unless-stopped
    # The append-only file is for the inbox, whose messages are nowhere else until they become jobs.
    command: [redis-server, --appendonly, "yes", --requirepass, "${REDIS_PASSWORD:?write .env first}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?write .env first}
    volumes: ["redis:/data"]
    ports: ["127.0.0.1:${REDIS_PORT:-6379}:6379"]
    healthcheck:
      test: [CMD, redis-cli, -e, -p, "6379", ping]
      interval: 5s
      start_period: 60s

  migrate:
    <<: *kanjo
    command: [kanjo, db, upgrade, --reader, kanjo_reader]
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}

  worker:
    <<: *worker
    command: [kanjo, worker, --queue, bulk]

  quick-worker:
    <<: *worker
    command: [kanjo, worker, --queue, quick]

  bert-worker:
    <<: *encoder-worker
    profiles: [bert]
    build: {context: ., args: {EXTRAS: "[bert]", TORCH: cpu}}

  gpu-worker:
    <<: *encoder-worker
    profiles: [gpu]
    build: {context: ., args: {EXTRAS: "[bert]", TORCH: cuda}}
    deploy:
      resources:
        reservations:
          devices: [{driver: nvidia, count: "${GPU_COUNT:-all}", capabilities: [gpu]}]

  server:
    <<: *kanjo
    command: [kanjo, serve, --host, 0.0.0.0, --port, "8000", --processes, "${SERVER_PROCESSES:-2}"]
    environment:
      <<: *settings
      KANJO_API_TOKEN: ${KANJO_API_TOKEN:?write .env first}
      KANJO_LIVE_BACKLOG: ${KANJO_LIVE_BACKLOG:-}
    # For `--scale server=4`, make HTTP_PORT a range, such as 8000-8003.
    ports: ["127.0.0.1:${HTTP_PORT:-8000}:8000"]
    healthcheck:
      test: [CMD, python, -c, "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      start_period: 30s

configs:
  # Run once, when the volume is new. kanjo itself is no superuser, and `migrate` grants the reader its views.
  roles:
    content: |
      \getenv database_password DATABASE_PASSWORD
      \getenv reader_password READER_PASSWORD
      CREATE ROLE kanjo LOGIN PASSWORD :'database_password';
      CREATE ROLE kanjo_reader LOGIN PASSWORD :'reader_password' CONNECTION LIMIT 20;
      CREATE DATABASE kanjo OWNER kanjo;
      REVOKE ALL ON DATABASE kanjo FROM PUBLIC;
      GRANT CONNECT ON DATABASE kanjo TO kanjo_reader;

volumes:
  postgres:
  redis:
  encoders:
