MERGE (migration:StoryGraphMigration {number: $number})
MERGE (migration)-[:STORYGRAPH_KEEP]->(migration)
