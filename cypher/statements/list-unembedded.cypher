MATCH (story:StoryGraphStory)
WHERE coalesce(story.embeddedRevision, 0) < story.revision AND coalesce(story.model = $model, true)
RETURN story.id AS id
