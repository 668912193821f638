UNWIND $wanted AS known
MATCH (story:StoryGraphStory {id: known.story})
WITH known, story.incarnation AS incarnation, story.revision AS revision
WITH *, CASE incarnation WHEN known.incarnation THEN known.revision ELSE 0 END AS from
RETURN known.story AS story, incarnation, revision, from, CASE from WHEN revision THEN [] ELSE COLLECT {
  MATCH (page:StoryGraphPage {incarnation: incarnation})
  WHERE page.first >= from AND page.first < revision
  RETURN page.body ORDER BY page.first
} END AS pages
