// The head of a commit in one statement. It takes the lock, and goes on only from the position expected.
MATCH (story:StoryGraphStory {id: $story})
SET story.lock = true
REMOVE story.lock
WITH story.incarnation AS incarnation, story.revision AS revision
WHERE incarnation = $incarnation AND revision = $first AND (revision = 0 OR EXISTS {
  MATCH (last:StoryGraphPage {incarnation: $incarnation, first: $known.lastPage})
  WHERE coalesce(last.token, '') = $known.token
})
