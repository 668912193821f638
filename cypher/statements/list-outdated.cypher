MATCH (story:StoryGraphStory {hasOutdatedGraph: true})
RETURN story.id AS id
