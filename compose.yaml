x-litestream: &litestream
  profiles: [litestream]
  image: litestream/litestream:0.5.10
  user: "10001"
  environment:
    FIVESTUD_DATABASE: /data/fivestud.db
    LITESTREAM_REPLICA_URL: ${LITESTREAM_REPLICA_URL:-}
    LITESTREAM_ACCESS_KEY_ID: ${LITESTREAM_ACCESS_KEY_ID:-}
    LITESTREAM_SECRET_ACCESS_KEY: ${LITESTREAM_SECRET_ACCESS_KEY:-}
  volumes:
    - data:/data
    - ./litestream.yml:/etc/litestream.yml:ro

services:
  fivestud:
    build: .
    env_file: .env
    environment:
      FIVESTUD_DATABASE: /data/fivestud.db
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 15s
    depends_on:
      # On a new disk the replica must come back first, or the bot would start with no data.
      restore: { condition: service_completed_successfully, required: false }

  restore:
    <<: *litestream
    command: restore -if-db-not-exists -if-replica-exists /data/fivestud.db

  litestream:
    <<: *litestream
    command: replicate
    restart: unless-stopped
    depends_on: [fivestud]

volumes:
  data:
