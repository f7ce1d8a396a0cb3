FROM python:3.12-slim

WORKDIR /src
COPY pyproject.toml hatch_build.py constraints.txt README.md LICENSE ./
COPY bot bot
COPY engine engine
COPY loopback loopback
COPY migrations migrations
RUN pip install --no-cache-dir -c constraints.txt . \
    && useradd --system --uid 10001 fivestud \
    && install -d -o fivestud -m 700 /data

USER fivestud
WORKDIR /data
VOLUME /data
ENV FIVESTUD_DATABASE=/data/fivestud.db PYTHONUNBUFFERED=1

HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["fivestud", "health"]
ENTRYPOINT ["fivestud"]
CMD ["run"]
