// A caller goes on from its revision only if the commit that it saw last is still there, compacted or not.
UNWIND $read.wanted AS known
MATCH (story:StoryGraphStory {id: known.story})
WITH known, story.incarnation AS incarnation, story.revision AS revision
OPTIONAL MATCH (last:StoryGraphPage {incarnation: known.incarnation, first: known.lastPage})
WITH known, incarnation, revision, CASE
  WHEN known.incarnation IS NULL OR incarnation <> known.incarnation THEN 0
  WHEN last IS NOT NULL AND coalesce(last.token, '') = known.token THEN known.revision
  WHEN EXISTS {
    MATCH (page:StoryGraphPage {incarnation: incarnation})
    WHERE page.first >= known.lastBlock AND page.first <= known.lastPage AND known.token IN page.tokens
  } THEN known.revision
  ELSE 0
END AS from
RETURN known.story AS story, incarnation, revision, from, CASE from WHEN revision THEN [] ELSE COLLECT {
  OPTIONAL MATCH (next:StoryGraphPage {incarnation: incarnation, first: from})
  WITH CASE WHEN next IS NULL AND from > 0 THEN known.lastBlock ELSE from END AS start,
    CASE WHEN from + $read.most < revision THEN from + $read.most ELSE revision END AS end
  MATCH (page:StoryGraphPage {incarnation: incarnation})
  WHERE page.first >= start AND page.first < end
  RETURN page {.first, .token, .body} ORDER BY page.first
} END AS pages
