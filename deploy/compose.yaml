# Secrets come from .env, beside this file: see env.example.
name: tenquiz

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-app: &app
  <<: *service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  env_file: .env
  environment:
    DATABASE_URL: postgresql://quiz@postgres/quiz
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    REDIS_URL: redis://redis:6379/0
    TENQUIZ_HOME: /data
    TENQUIZ_PROXY: ${NETWORK_PREFIX:-172.29.10}.2
  # Uploads, reports and the generated secret key.
  volumes: ["home:/data"]
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_healthy}

x-web: &web
  <<: *app
  command: tenquiz serve --host 0.0.0.0 --port 8000
  ulimits:
    nofile: 65536
  healthcheck:
    test:
      - CMD
      - python
      - -c
      - import urllib.request as web; web.urlopen("http://127.0.0.1:8000/readyz")
    interval: 10s
    timeout: 20s
    start_period: 60s

services:
  postgres:
    <<: *service
    image: postgres:15-bookworm
    # Six Python processes and a few commands, at up to 20 connections each.
    command: >-
      postgres -c log_error_verbosity=terse -c log_min_error_statement=panic -N 200
    environment:
      POSTGRES_USER: quiz
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    shm_size: 256mb
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, which the server that sets the database up does not listen on.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, quiz]
      interval: 5s
      start_period: 60s

  redis:
    <<: *service
    image: redis:7-bookworm
    command: redis-server --save "" --appendonly yes
    volumes: ["redis:/data"]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  migrate:
    <<: *app
    command: tenquiz migrate --no-input
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}

  # Named one by one, because Caddy checks the health only of upstreams that it is given by name.
  web1: *web
  web2: *web
  web3: *web

  worker:
    <<: *app
    command: celery -A quizapp.site.celery worker --concurrency 2
    stop_grace_period: 60s
    healthcheck:
      test: celery -A quizapp.site.celery inspect ping --timeout 10 -d celery@$$HOSTNAME
      interval: 60s
      timeout: 30s
      start_period: 60s

  beat:
    <<: *app
    command: celery -A quizapp.site.celery beat

  proxy:
    <<: *service
    image: caddy:2-alpine
    command: caddy run --config /etc/caddy/Caddyfile
    environment:
      TENQUIZ_URL: ${TENQUIZ_URL:?set it in deploy/.env}
      PROXY_BIND: 0.0.0.0
      PROXY_HTTP_PORT: "80"
      PROXY_UPSTREAMS: web1:8000 web2:8000 web3:8000
    ports: ["0.0.0.0:80:80", "0.0.0.0:443:443"]
    networks:
      default:
        # The one address whose word on a learner's address is taken.
        ipv4_address: ${NETWORK_PREFIX:-172.29.10}.2
    ulimits:
      nofile: 65536
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "443"]
      interval: 10s
    depends_on:
      web1: {condition: service_healthy}

networks:
  default:
    ipam:
      config:
        - subnet: ${NETWORK_PREFIX:-172.29.10}.0/24
          ip_range: ${NETWORK_PREFIX:-172.29.10}.128/25
          gateway: ${NETWORK_PREFIX:-172.29.10}.1

volumes:
  certificates:
  home:
  postgres:
  redis:
