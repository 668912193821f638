CALL {
  MATCH (job:StoryGraphJob {story: $story})
  DELETE job
}
MATCH (story:StoryGraphStory {id: $story})
CREATE (:StoryGraphDeleted {incarnation: story.incarnation})
DELETE story
RETURN true AS deleted
