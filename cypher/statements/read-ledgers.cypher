// A caller goes on from its revision only if the commit that it saw last is still there.
UNWIND $wanted AS known
MATCH (story:StoryGraphStory {id: known.story})
WITH known, story.incarnation AS incarnation, story.revision AS revision
OPTIONAL MATCH (last:StoryGraphPage {incarnation: known.incarnation, first: known.lastPage})
WITH known, incarnation, revision, CASE
  WHEN incarnation = known.incarnation AND last IS NOT NULL AND coalesce(last.token, '') = known.token
  THEN known.revision ELSE 0
END AS from
RETURN known.story AS story, incarnation, revision, from, CASE from WHEN revision THEN [] ELSE COLLECT {
  MATCH (page:StoryGraphPage {incarnation: incarnation})
  WHERE page.first >= from AND page.first < revision
  RETURN page {.first, .token, .body} ORDER BY page.first
} END AS pages
