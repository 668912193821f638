CALL () {
  MATCH (story:StoryGraphStory)
  RETURN count(story) AS totalCount
}
CALL () {
  MATCH (story:StoryGraphStory) WHERE story.id > $after
  WITH story ORDER BY story.id LIMIT $first
  RETURN collect([story.id, story.summary]) AS stories
}
RETURN totalCount, stories
