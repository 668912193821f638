MATCH (story:StoryGraphStory {id: $story})
SET story.revision = $revision
FOREACH (page IN $pages |
  CREATE (:StoryGraphPage {incarnation: $incarnation, first: page.first, body: page.body, token: $token})
)
