// Makes one page of those that start in the same block. It keeps their tokens, by which readers know their place.
// The last two blocks are left, so that a story's last page is never touched.
MATCH (story:StoryGraphStory {id: $story})
WITH story, coalesce(story.compactedBlocks, 0) AS done
WITH story, range(done, story.revision / $block - 2)[..$most] AS blocks
WHERE size(blocks) > 0
SET story.compactedBlocks = last(blocks) + 1
WITH story.incarnation AS incarnation, blocks
UNWIND blocks AS block
WITH COLLECT {
  MATCH (page:StoryGraphPage {incarnation: incarnation})
  WHERE page.first >= block * $block AND page.first < (block + 1) * $block
  RETURN page ORDER BY page.first
} AS pages
WHERE size(pages) > 1
WITH pages, head(pages) AS kept
SET kept.tokens = [page IN pages | coalesce(page.token, '')],
  kept.body = reduce(body = left(kept.body, size(kept.body) - 1), page IN tail(pages) |
    body + ',' + substring(page.body, 1, size(page.body) - 2)
  ) + ']'
FOREACH (page IN tail(pages) | DETACH DELETE page)
