MATCH (story:StoryGraphStory {id: $story})
SET story.revision = $revision
FOREACH (page IN $pages |
  CREATE (node:StoryGraphPage {incarnation: $incarnation, first: page.first, body: page.body, token: $token})
  CREATE (node)-[:STORYGRAPH_KEEP]->(node)
)
