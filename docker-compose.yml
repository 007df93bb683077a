# Neo4j and the web app, reachable from this machine only. See docs/stores.md.
services:
  neo4j:
    image: neo4j:5.26-community
    environment:
      NEO4J_AUTH: neo4j/${YUANTU_NEO4J_PASSWORD:?Set YUANTU_NEO4J_PASSWORD to a password of 8 characters or more}
      NEO4J_dbms_usage__report_enabled: "false"
      # One user's query must not take the whole heap.
      NEO4J_db_memory_transaction_max: 1g
    ports:
      - 127.0.0.1:7474:7474
      - 127.0.0.1:7687:7687
    volumes:
      - graph:/data
    healthcheck:
      test: [CMD, wget, --quiet, --spider, "http://localhost:7474"]
      interval: 5s
      retries: 60
    restart: unless-stopped

  app:
    build: .
    environment:
      YUANTU_NEO4J_URI: bolt://neo4j:7687
      YUANTU_NEO4J_PASSWORD: ${YUANTU_NEO4J_PASSWORD:?Set YUANTU_NEO4J_PASSWORD}
    ports:
      - 127.0.0.1:8765:8765
    networks: [default, cluster]
    volumes:
      - workspace:/workspace
    depends_on:
      neo4j:
        condition: service_healthy
    restart: unless-stopped

  # With `--profile cluster`. Dask runs any code that reaches it, so it publishes no port, and only
  # `app` shares its network. See docs/importing.md.
  scheduler:
    build: .
    profiles: [cluster]
    command: [dask, scheduler, --no-dashboard]
    networks: [cluster]
    restart: unless-stopped

  worker:
    build: .
    profiles: [cluster]
    command: [dask, worker, "tcp://scheduler:8786", --no-dashboard]
    networks: [cluster]
    depends_on: [scheduler]
    restart: unless-stopped

networks:
  cluster:
    internal: true

volumes:
  graph:
  workspace:
