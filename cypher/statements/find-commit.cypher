MATCH (page:StoryGraphPage {incarnation: $incarnation, first: $first, token: $token})
RETURN true AS found
