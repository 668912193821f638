MATCH (page:StoryGraphPage {incarnation: $incarnation})
WHERE page.first >= $block AND page.first <= $first AND (page.token = $token OR $token IN page.tokens)
RETURN true AS found
