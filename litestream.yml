# Streams the database to a replica, each second. See "If the disk dies" in docs/operating.md.
dbs:
  - path: ${FIVESTUD_DATABASE}
    replica:
      url: ${LITESTREAM_REPLICA_URL}
      sync-interval: 1s

# Erased data leaves the replica with the last snapshot that held it.
snapshot:
  interval: 24h
  retention: 72h
