MATCH (story:StoryGraphStory {id: $story})
SET story.lock = true
REMOVE story.lock
WITH story WHERE story.vectorGeneration = $generation AND coalesce(story.model = $model, true)
SET story.model = $model, story.vectorIndex = $index, story.vectorRevision = story.vectorRevision + 1
WITH story
CALL {
  WITH story
  UNWIND $rows AS row
  MATCH (node:StoryGraphNode {uid: story.incarnation + row.entry})
  CALL db.create.setNodeVectorProperty(node, 'embedding', row.vector)
  SET node:MODEL_LABEL, node.vectorDigest = row.digest,
    node.vectorGeneration = $generation, node.vectorRevision = story.vectorRevision
}
RETURN story.vectorRevision AS revision
