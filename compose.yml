# NOT RUN: this file is only checked with `docker compose config`. docs/deployment.md describes the same arrangement.
# In a checkout, put REDIS_PASSWORD, HOLDSPACE_TOKEN and every other secret in .env, and run `docker compose up`.
# credentials.yml must give `rest` a gateway_token, or leave it out.
x-holdspace: &holdspace
  image: python:3.11
  working_dir: /project
  entrypoint: [./run]
  restart: unless-stopped
  volumes: [".:/project", "venv:/project/.venv", "cache:/root/.cache"]
  env_file: .env
  environment:
    REDIS_URL: redis://:${REDIS_PASSWORD:?}@redis:6379/0
    HOLDSPACE_TOKEN: ${HOLDSPACE_TOKEN:?}
  depends_on:
    setup: {condition: service_completed_successfully}

services:
  redis:
    image: redis:7
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --requirepass, "${REDIS_PASSWORD:?}"]
    restart: unless-stopped
    volumes: ["redis:/data"]
  setup: # installs once, so that the others do not all try to
    <<: *holdspace
    command: [labels]
    restart: "no"
    depends_on: [redis]
  actions:
    <<: *holdspace
    command: [actions, --host, 0.0.0.0]
    deploy: {replicas: 2}
  channels:
    <<: *holdspace
    command: [channels, --host, 0.0.0.0, --actions-url, "http://actions:5055"]
    ports: ["127.0.0.1:5005:5005"]
  deliver:
    <<: *holdspace
    command: [deliver, --rasa-url, "http://channels:5005"]
  console:
    <<: *holdspace
    command: [console, --host, 0.0.0.0]
    ports: ["127.0.0.1:5006:5006"]

volumes: {redis: {}, venv: {}, cache: {}}
