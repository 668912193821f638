MATCH (page:StoryGraphPage {incarnation: $incarnation, first: $first})
SET page.body = $body
