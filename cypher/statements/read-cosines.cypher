// Neo4j's similarity is (1 + cosine) / 2.
MATCH (story:StoryGraphStory {id: $story})
UNWIND $entries AS entry
MATCH (node:StoryGraphNode {uid: story.incarnation + entry}) WHERE node.embedding IS NOT NULL
RETURN entry, 2 * vector.similarity.cosine(node.embedding, $query) - 1 AS cosine
