MATCH (story:StoryGraphStory {id: $story})
MATCH (node:StoryGraphNode) WHERE node.uid STARTS WITH story.incarnation
REMOVE node:$($label), node.embedding, node.vectorDigest, node.vectorGeneration, node.vectorRevision
