MATCH (staged:StoryGraphStaged {incarnation: $incarnation})
MATCH (story:StoryGraphStory {id: $story})
SET story.revision = $revision, story.summary = $summary
DETACH DELETE staged
RETURN true AS published
