// Ends with the write that holds the $most-th vector.
MATCH (story:StoryGraphStory {id: $story})
WITH story.model AS model, story.vectorGeneration AS generation, story.vectorRevision AS latest
WITH *, CASE generation WHEN $generation THEN $revision ELSE 0 END AS since
WITH *, coalesce(head(COLLECT {
  MATCH (node:StoryGraphNode {vectorGeneration: generation}) WHERE node.vectorRevision > since
  RETURN node.vectorRevision ORDER BY node.vectorGeneration, node.vectorRevision SKIP $most LIMIT 1
}), latest) AS revision
RETURN model, generation, revision, revision < latest AS hasMore, COLLECT {
  MATCH (node:StoryGraphNode {vectorGeneration: generation})
  WHERE node.vectorRevision > since AND node.vectorRevision <= revision AND node.embedding IS NOT NULL
  RETURN [node.key, node.vectorDigest, CASE WHEN $withVectors THEN node.embedding END]
} AS vectors
