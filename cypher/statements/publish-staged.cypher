MATCH (staged:StoryGraphStaged {incarnation: $incarnation})
MATCH (story:StoryGraphStory {id: $story})
SET story.revision = $revision
DELETE staged
RETURN true AS published
