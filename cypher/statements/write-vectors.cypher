// A passage has a node only to hold its vector. It stays out of the vector index, whose users expect interactions and events.
MATCH (story:StoryGraphStory {id: $story})
SET story.lock = true
REMOVE story.lock
WITH story WHERE story.vectorGeneration = $generation AND coalesce(story.model = $model, true)
SET story.model = $model, story.vectorIndex = $index, story.vectorRevision = story.vectorRevision + 1
WITH story
CALL (story) {
  UNWIND $passages AS row
  MERGE (node:StoryGraphNode {uid: story.incarnation + row.entry})
  ON CREATE SET node:StoryGraphPassage, node.key = row.entry
  MERGE (node)-[:STORYGRAPH_KEEP]->(node)
  WITH story, node, row
  CALL db.create.setNodeVectorProperty(node, 'embedding', row.vector)
  SET node.vectorDigest = row.digest,
    node.vectorGeneration = $generation, node.vectorRevision = story.vectorRevision
}
CALL (story) {
  UNWIND $rows AS row
  MATCH (node:StoryGraphNode {uid: story.incarnation + row.entry})
  CALL db.create.setNodeVectorProperty(node, 'embedding', row.vector)
  SET node:$($index), node.vectorDigest = row.digest,
    node.vectorGeneration = $generation, node.vectorRevision = story.vectorRevision
}
RETURN story.vectorRevision AS revision
