MERGE (staged:StoryGraphStaged {incarnation: $incarnation})
ON CREATE SET staged.step = 0, staged.touchedAt = timestamp()
MERGE (staged)-[:STORYGRAPH_KEEP]->(staged)
