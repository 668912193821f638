MATCH (page:StoryGraphPage {incarnation: $incarnation})
WHERE page.first > $earliest AND page.first <= $position
WITH page ORDER BY page.first DESC LIMIT 1
RETURN page.first AS first, page.body AS body
