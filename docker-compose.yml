# See docs/hosting.md. IMDb's licence does not allow republishing its data.
name: moviesgraph

x-product: &product
  build: .
  init: true
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-reader-url: &reader-url postgresql://moviesgraph_reader:${READER_PASSWORD:?set it in .env, see docs/hosting.md}@postgres:5432/moviesgraph

services:
  postgres:
    image: postgres:18
    restart: unless-stopped
    command: [postgres, -c, shared_buffers=1GB, -c, max_wal_size=8GB, -c, random_page_cost=1.1, -c, jit=off]
    shm_size: 2gb
    environment:
      POSTGRES_USER: moviesgraph
      POSTGRES_DB: moviesgraph
      POSTGRES_PASSWORD: ${OWNER_PASSWORD:?set it in .env, see docs/hosting.md}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C --lc-ctype=C.UTF-8 --auth-host=scram-sha-256
      GLIBC_TUNABLES: glibc.malloc.hugetlb=1
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      # Over TCP, which the image's first-start server does not answer.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, moviesgraph]
      interval: 5s
      retries: 20

  worker:
    <<: *product
    # The console answers to its host name, so a Prometheus on this network can scrape worker:3001.
    hostname: worker
    command: [moviesgraph, worker, --source, "${SOURCE:-demo}", --console-host, 0.0.0.0, --console-port, "3001"]
    environment:
      DATABASE_URL: postgresql://moviesgraph:${OWNER_PASSWORD:?set it in .env, see docs/hosting.md}@postgres:5432/moviesgraph
      API_DATABASE_URL: *reader-url
    ports:
      - 127.0.0.1:3001:3001
    volumes:
      - data:/data
    tmpfs: /tmp
    depends_on:
      postgres: { condition: service_healthy }
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:3001/healthz"]
      interval: 5s
      retries: 20

  server:
    <<: *product
    command: [moviesgraph, serve, --host, 0.0.0.0, --port, "3000"]
    environment:
      API_DATABASE_URL: *reader-url
    ports:
      - ${PUBLIC_HOST:-127.0.0.1}:${PUBLIC_PORT:-3000}:3000
    depends_on:
      # The worker makes the reader's login.
      worker: { condition: service_healthy }
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:3000/healthz"]
      interval: 5s
      retries: 20

volumes:
  postgres:
  data:
