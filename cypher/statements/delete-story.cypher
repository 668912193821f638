CALL () {
  MATCH (job:StoryGraphJob {story: $story})
  DETACH DELETE job
}
MATCH (story:StoryGraphStory {id: $story})
CREATE (deleted:StoryGraphDeleted {incarnation: story.incarnation})-[:STORYGRAPH_KEEP]->(deleted)
DETACH DELETE story
RETURN true AS deleted
