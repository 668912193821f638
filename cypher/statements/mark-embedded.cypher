MATCH (story:StoryGraphStory {id: $story})
SET story.lock = true
REMOVE story.lock
WITH story WHERE story.vectorGeneration = $generation
SET story.embeddedRevision = $revision
