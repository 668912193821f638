MATCH (story:StoryGraphStory {id: $story})
REMOVE story.hasOutdatedGraph
