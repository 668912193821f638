name: storygraph

services:
  storygraph:
    build: .
    init: true
    # The API has no login, so keep its port on 127.0.0.1.
    command: node dist/cli/main.js serve --host 0.0.0.0 --allow-unauthenticated --example
    environment:
      NEO4J_URI: bolt://neo4j:7687
      NEO4J_USERNAME: neo4j
      NEO4J_PASSWORD: ${NEO4J_PASSWORD:-storygraph}
      # Each is passed on if it is set.
      NODE_OPTIONS:
      OPENAI_API_KEY:
      OPENAI_BASE_URL:
      OPENAI_MODEL:
      STORYGRAPH_EMBEDDINGS:
      STORYGRAPH_EMBEDDING_MODEL:
      STORYGRAPH_MEMORY:
    ports:
      - 127.0.0.1:4000:4000
    volumes:
      - data:/data
      - model-cache:/cache
    depends_on:
      neo4j:
        condition: service_healthy
    stop_grace_period: 30s

  neo4j:
    image: neo4j:5.26-community
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:-storygraph}
      NEO4J_dbms_usage__report_enabled: 'false'
      NEO4J_client_allow__telemetry: 'false'
      NEO4J_server_bolt_telemetry_enabled: 'false'
    ports:
      - 127.0.0.1:7474:7474
      - 127.0.0.1:7687:7687
    volumes:
      - neo4j-data:/data
    healthcheck:
      test: ['CMD-SHELL', 'cypher-shell -u neo4j -p "$${NEO4J_AUTH#neo4j/}" "RETURN 1"']
      interval: 10s
      timeout: 20s
      retries: 6
      start_period: 90s
    stop_grace_period: 60s

volumes:
  data:
  model-cache:
  neo4j-data:
