MATCH (story:StoryGraphStory)
RETURN story.id AS id
