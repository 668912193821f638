MATCH (story:StoryGraphStory {id: $story})
WITH story.model AS model, story.vectorGeneration AS generation, story.vectorRevision AS revision
WITH *, CASE generation WHEN $generation THEN $revision ELSE 0 END AS since
RETURN model, generation, revision, COLLECT {
  MATCH (node:StoryGraphNode {vectorGeneration: generation})
  WHERE node.vectorRevision > since AND node.embedding IS NOT NULL
  RETURN [node.key, node.vectorDigest, node.embedding]
} AS vectors
