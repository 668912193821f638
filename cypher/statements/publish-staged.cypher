MATCH (staged:StoryGraphStaged {incarnation: $incarnation})
MATCH (story:StoryGraphStory {id: $story})
SET story.revision = $revision
DETACH DELETE staged
RETURN true AS published
