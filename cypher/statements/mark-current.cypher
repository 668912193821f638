// A repair may have made nodes again, without their vectors.
MATCH (story:StoryGraphStory {id: $story})
REMOVE story.hasOutdatedGraph, story.embeddedRevision
