# Two nodes on PostgreSQL behind nginx, at http://localhost:8080.
#   OMOK_DB_PASSWORD=... docker compose -f deploy/compose.yaml up --build
name: omok

x-node: &node
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  # The heap may grow to 75% of this. Without it, that would be 75% of the host for each node.
  mem_limit: ${OMOK_NODE_MEMORY:-1g}
  environment:
    OMOK_DB_URL: jdbc:postgresql://db:5432/omok
    OMOK_DB_USER: omok
    OMOK_DB_PASSWORD: ${OMOK_DB_PASSWORD:?choose a password for the database}
    OMOK_TRUSTED_PROXIES: 172.28.0.2
    OMOK_ADMIN_TOKEN: ${OMOK_ADMIN_TOKEN:-}
    OMOK_CONTACT: ${OMOK_CONTACT:-}
    OMOK_CHAT_DAYS: ${OMOK_CHAT_DAYS:-}
    OMOK_STUDIES_MIB: ${OMOK_STUDIES_MIB:-}
    OMOK_METRICS_TOKEN: ${OMOK_METRICS_TOKEN:-}
  depends_on:
    db:
      condition: service_healthy

services:
  db:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: omok
      POSTGRES_PASSWORD: ${OMOK_DB_PASSWORD:?choose a password for the database}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which is closed while the database is first being set up.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=omok"]
      interval: 2s
      retries: 30

  # nginx looks the nodes up once, at its start, so they keep their addresses.
  node1:
    <<: *node
    networks: {default: {ipv4_address: 172.28.0.11}}
  node2:
    <<: *node
    networks: {default: {ipv4_address: 172.28.0.12}}

  proxy:
    image: nginx:stable
    restart: unless-stopped
    ports:
      - ${OMOK_HOST:-127.0.0.1}:${OMOK_PORT:-8080}:8080
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
    networks: {default: {ipv4_address: 172.28.0.2}}
    depends_on:
      node1:
        condition: service_healthy
      node2:
        condition: service_healthy

networks:
  default:
    ipam:
      config:
        - subnet: 172.28.0.0/24
          ip_range: 172.28.0.128/25

volumes:
  database:
