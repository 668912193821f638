MATCH (story:StoryGraphStory {id: $story})
MATCH (node:StoryGraphNode) WHERE node.uid STARTS WITH story.incarnation + 'p_' AND node:StoryGraphPassage
DETACH DELETE node
