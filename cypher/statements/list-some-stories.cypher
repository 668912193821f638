MATCH (story:StoryGraphStory) WHERE story.id IN $among
WITH story ORDER BY story.id
RETURN count(story) AS totalCount,
  collect(CASE WHEN story.id > $after THEN [story.id, story.summary] END)[..$first] AS stories
