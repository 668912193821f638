MATCH (story:StoryGraphStory {id: $story})
SET story.vectorGeneration = $generation
WITH story, story.model AS previous
SET story.model = $model
REMOVE story.vectorIndex, story.embeddedRevision
RETURN previous AS model
