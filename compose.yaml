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

volumes:
  data:
