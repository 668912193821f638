MERGE (story:StoryGraphStory {id: $story})
ON CREATE SET
  story.incarnation = $fresh, story.revision = 0,
  story.vectorGeneration = $fresh, story.vectorRevision = 0
// Writing takes the node's lock, which is held until the transaction ends.
SET story.lock = true
REMOVE story.lock
MERGE (story)-[:STORYGRAPH_KEEP]->(story)
RETURN story.incarnation AS incarnation, story.revision AS revision
