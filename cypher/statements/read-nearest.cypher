// The index serves every story, so fewer than $count may be of this one. Vectors of over 4,096 dimensions have none.
MATCH (story:StoryGraphStory {id: $story}) WHERE size($query) <= 4096
CALL db.index.vector.queryNodes(story.vectorIndex, $count, $query) YIELD node
WITH story, node WHERE node.vectorGeneration = story.vectorGeneration
RETURN node.key AS entry
