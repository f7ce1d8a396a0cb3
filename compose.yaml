x-litestream: &litestream
  image: litestream/litestream:0.5.16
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
      # If a restore fails, the bot must not start: its empty database would replace the replica.
      restore: { condition: service_completed_successfully }

  # It is in no profile, since Compose ignores the failure of a dependency that is optional.
  restore:
    <<: *litestream
    entrypoint: [sh, -c]
    command:
      - >-
        test -z "$$LITESTREAM_REPLICA_URL" ||
        litestream restore -if-db-not-exists -if-replica-exists "$$FIVESTUD_DATABASE"

  litestream:
    <<: *litestream
    profiles: [litestream]
    command: replicate
    restart: unless-stopped
    depends_on: [fivestud]

volumes:
  data:
