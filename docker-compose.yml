# Darbi as a cluster: see docs/operators/cluster.md. The addresses are repeated in deploy/nginx/nginx.conf.
name: darbi

x-service: &service
  restart: unless-stopped
  init: true
  security_opt: ['no-new-privileges:true']
  logging: { driver: local }

x-checks: &checks
  interval: 10s
  timeout: 5s
  retries: 3

x-app: &app
  <<: *service
  build: { context: ., dockerfile: deploy/Dockerfile }
  cap_drop: [ALL]
  stop_grace_period: 30s

x-cms: &cms
  <<: *app
  working_dir: /app/cms
  command: [node, --heap-growing-percent=30, --enable-source-maps, dist/src/main.js]
  env_file: [{ path: .env, required: false }]
  environment:
    CMS_HOST: 0.0.0.0
    CMS_PORT: 1337
    # On the compose network only: no port of these services is published.
    METRICS_HOST: 0.0.0.0
    CMS_METRICS_PORT: 9464
    DATA_DIR: /data
    DATABASE_URL: postgres://darbi:${POSTGRES_PASSWORD:?}@postgres/darbi
    REDIS_URL: redis://redis
    TRUST_PROXY: 'true'
    DEMO: 'false'
    PUBLIC_URL: ${PUBLIC_URL:?}
    DARBI_SECRET: ${DARBI_SECRET:?}
    SMTP_URL: ${SMTP_URL:?}
    TURN_URLS: ${TURN_URLS:?}
    TURN_SECRET: ${TURN_SECRET:?}
  volumes: ['files:/data']
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }
  healthcheck:
    <<: *checks
    test: [CMD, node, -e, "fetch('http://127.0.0.1:1337/api/health').then((r) => process.exit(r.ok ? 0 : 1))"]
    start_period: 3m

x-web: &web
  <<: *app
  command: [node, --heap-growing-percent=30, dist/web-server.mjs]
  environment:
    HOST: 0.0.0.0
    PORT: 3000
    METRICS_HOST: 0.0.0.0
    METRICS_PORT: 9464
    TRUST_PROXY: 'true'
    PUBLIC_URL: ${PUBLIC_URL:?}
    CMS_URL: http://172.30.0.2:8082
  healthcheck:
    <<: *checks
    test:
      [CMD, node, -e, "fetch('http://127.0.0.1:3000/favicon.svg').then((r) => process.exit(r.ok ? 0 : 1))"]
    start_period: 30s

services:
  nginx:
    <<: *service
    image: nginxinc/nginx-unprivileged:1.28-alpine
    command: [nginx, -c, /etc/darbi/nginx.conf, -g, 'daemon off;']
    volumes: ['./deploy/nginx:/etc/darbi:ro']
    secrets: [tls-certificate, tls-key]
    ports: ['0.0.0.0:80:8080', '0.0.0.0:443:8443', '127.0.0.1:1337:8081']
    networks: { default: { ipv4_address: 172.30.0.2 } }
    cap_drop: [ALL]
    healthcheck:
      <<: *checks
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:8082/api/health']
      start_period: 3m

  cms-1:
    <<: *cms
    networks: { default: { ipv4_address: 172.30.0.11 } }

  cms-2:
    <<: *cms
    networks: { default: { ipv4_address: 172.30.0.12 } }

  web-1:
    <<: *web
    networks: { default: { ipv4_address: 172.30.0.21 } }

  web-2:
    <<: *web
    networks: { default: { ipv4_address: 172.30.0.22 } }

  postgres:
    <<: *service
    image: postgres:15-bookworm
    user: postgres
    environment:
      POSTGRES_USER: darbi
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ['database:/var/lib/postgresql/data']
    shm_size: 256mb
    healthcheck:
      <<: *checks
      test: [CMD, pg_isready, --host=127.0.0.1, --username=darbi]

  redis:
    <<: *service
    image: redis:7.2-alpine
    user: redis
    command: [redis-server, --save, '', --maxmemory, 256mb, --maxmemory-policy, volatile-ttl]
    healthcheck:
      <<: *checks
      test: [CMD, redis-cli, ping]

  # Started by `docker compose --profile metrics up -d`: see docs/operators/monitoring.md.
  prometheus:
    <<: *service
    profiles: [metrics]
    image: prom/prometheus:v3.5.0
    volumes: ['./deploy/prometheus:/etc/prometheus:ro', 'metrics:/prometheus']
    ports: ['127.0.0.1:9090:9090']
    cap_drop: [ALL]

  coturn:
    <<: *service
    # Not below 4.13.1: earlier ones let IPv4 addresses written as IPv6 past the denied ranges (CVE-2026-27624).
    image: coturn/coturn:4.14.0
    user: nobody
    command: [-c, /etc/darbi/turnserver.conf, '--static-auth-secret=${TURN_SECRET:?}']
    volumes: ['./deploy/coturn:/etc/darbi:ro']
    # Publishing thousands of relay ports one by one is too slow.
    network_mode: host
    healthcheck:
      <<: *checks
      test: [CMD, turnutils_stunclient, 127.0.0.1]

networks:
  default:
    ipam:
      config: [{ subnet: 172.30.0.0/24, ip_range: 172.30.0.128/25 }]

volumes:
  database:
  files:
  metrics:

secrets:
  tls-certificate: { file: '${TLS_CERTIFICATE:?}' }
  tls-key: { file: '${TLS_KEY:?}' }
